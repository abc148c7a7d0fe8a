// OpenGL ES: making shaders and programs, and their uniforms' locations.

import { UTF8ToString } from "../api/utf8.js";
import { fail, gl, setUniforms } from "../gl/context.js";
import * as GL from "../gl/enums.js";
import { forgetObject, nameObject, objectOf, objects } from "../gl/objects.js";
import { storeFloats, storeInts } from "../gl/results.js";
import { heapWords } from "../runtime/views.js";

/** @typedef {import("../gl/call.js").Call} Call */

/** @type {(count: number, strings: number, lengths?: number) => string[]} */
const stringsAt = (count, strings, lengths) =>
  Array.from({ length: count }, (_, i) => {
    const length = lengths ? heapWords()[(lengths >>> 2) + i] | 0 : -1;
    return UTF8ToString(heapWords()[(strings >>> 2) + i], length < 0 ? undefined : length);
  });

/** @type {Call} */
export const glCreateShader = (type) => nameObject(gl.createShader(type), "Shader");

export const glCreateProgram = () => nameObject(gl.createProgram(), "Program");

/** @type {Call} its name lasts while it is attached */
export const glDeleteShader = (shader) => {
  if (!objectOf(shader, "Shader")) return;
  gl.deleteShader(objects[shader]);
  if (!gl.isShader(objects[shader])) forgetObject(shader);
};

/** @type {Call} its name lasts while it is in use */
export const glDeleteProgram = (program) => {
  if (!objectOf(program, "Program")) return;
  const shaders = gl.getAttachedShaders(objects[program]);
  gl.deleteProgram(objects[program]);
  if (!gl.isProgram(objects[program])) forgetObject(program);
  for (const shader of shaders ?? []) if (!gl.isShader(shader)) forgetObject(shader.id);
};

/** @type {Call} */
export const glShaderSource = (shader, count, strings, lengths) =>
  gl.shaderSource(objects[shader], stringsAt(count, strings, lengths).join(""));

/** @type {Call} */
export const glLinkProgram = (name) => {
  const program = objects[name];
  gl.linkProgram(program);
  // In place, as the program may be in use.
  (program.uniforms ??= []).length = 0;
  program.ranges = new Map();
};

/** @type {Call} */
export const glUseProgram = (program) => {
  gl.useProgram(objects[program]);
  if (objects[program]?.uniforms) setUniforms(objects[program].uniforms);
};

/** @type {Call} the elements of an array have consecutive locations */
export const glGetUniformLocation = (programName, nameAddress) => {
  const program = objects[programName];
  if (!program?.ranges) return fail(GL.INVALID_OPERATION) - 1;
  const { uniforms, ranges } = program;
  const [name, index = 0] = UTF8ToString(nameAddress).split(/\[(\d+)]$/);
  if (!ranges.has(name)) {
    const first = uniforms.length;
    let location = gl.getUniformLocation(program, name);
    while (location) {
      location = gl.getUniformLocation(program, `${name}[${uniforms.push(location) - first}]`);
    }
    ranges.set(name, [first, uniforms.length]);
  }
  const [first, end] = ranges.get(name);
  return first + +index < end ? first + +index : -1;
};

/** @type {(store: import("../gl/results.js").Store) => Call} */
const uniformGetter = (store) => (program, number, result) => {
  const location = objects[program]?.uniforms?.[number];
  if (location) store(result, gl.getUniform(objects[program], location));
  else fail(GL.INVALID_OPERATION);
};

export const glGetUniformfv = /* @__PURE__ */ uniformGetter(storeFloats);
export const glGetUniformiv = /* @__PURE__ */ uniformGetter(storeInts);
export { glGetUniformiv as glGetUniformuiv };

/** @type {Call} */
export const glGetUniformIndices = (program, count, names, result) =>
  storeInts(result, gl.getUniformIndices(objects[program], stringsAt(count, names)) ?? []);

/** @type {Call} */
export const glTransformFeedbackVaryings = (program, count, names, mode) =>
  gl.transformFeedbackVaryings(objects[program], stringsAt(count, names), mode);

// WebGL has no binary formats, and the first two are only hints.
export const glReleaseShaderCompiler = () => {};
export { glReleaseShaderCompiler as glProgramParameteri };
export const glShaderBinary = () => fail(GL.INVALID_ENUM);
export { glShaderBinary as glProgramBinary };
export const glGetProgramBinary = () => fail(GL.INVALID_OPERATION);

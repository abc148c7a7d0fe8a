// Writes the regular entry points of OpenGL ES from the prototypes in Khronos's header.

/** @typedef {{type: string, name: string}} Parameter */

const IMPORTS = {
  "api/utf8.js": "UTF8ToString",
  "gl/arrays.js": "floatsAt, intsAt, uintsAt",
  "gl/context.js": "gl, uniforms",
  "gl/images.js": "compressedImage, imageDestination, imageSource, unpacksFromBuffer",
  "gl/objects.js": "createObjects, deleteObjects, objectOf, objects",
  "gl/results.js": "storeFloats, storeInts, storeLongs",
};

/** @type {[RegExp, string][]} how WebGL's name differs; the first that matches counts */
const RENAMES = [
  [/^(ClearDepth|DepthRange)f$/, "$1"],
  [/^((?:Tex|Sampler)Parameter[if])v$/, "$1"],
  [/^(Get\w+Parameter|GetVertexAttrib|GetQuery)I?(f|u?i|i64)v$/, "$1"],
  [/^GetQueryObjectuiv$/, "GetQueryParameter"],
  [/^GetInteger(64)?i_v$/, "GetIndexedParameter"],
];

/** Extensions' names for what WebGL 2 has built in. libc/src/gl/proc_address.c finds them too. */
const SUFFIXES = {
  "glBindVertexArray glDeleteVertexArrays glGenVertexArrays glIsVertexArray": ["OES"],
  "glDrawArraysInstanced glDrawElementsInstanced glVertexAttribDivisor": ["ANGLE", "EXT", "NV"],
  glDrawBuffers: ["EXT"],
};

const OBJECT = /^(array|buffer|framebuffer|id|program|renderbuffer|sampler|shader|texture)$/;

/** @type {Record<string, string>} by a pointer's type */
const READERS = {
  "const GLfloat *": "floatsAt",
  "const GLint *": "intsAt",
  "const GLuint *": "uintsAt",
  "const GLenum *": "uintsAt",
};
/** @type {Record<string, string>} */
const STORES = {
  "GLfloat *": "storeFloats",
  "GLint *": "storeInts",
  "GLuint *": "storeInts",
  "GLint64 *": "storeLongs",
};

/** @param {string} header */
function* prototypes(header) {
  for (const [, name, list] of header.matchAll(/^GL_APICALL .*GL_APIENTRY gl(\w+) \((.*)\);/gm)) {
    const parameters = [...list.matchAll(/(\w[^,]*[ *])(\w+)/g)];
    yield { name, parameters: parameters.map(([, type, name]) => ({ type: type.trim(), name })) };
  }
}

/** @type {(parameter: Parameter) => boolean} WebGL's arrays carry their own length */
const isLength = ({ name }) => /^(n|numAttachments|imageSize|count)$/.test(name);

/** @type {(call: string, parameters: Parameter[]) => string} of the array that a call takes */
function arrayLength(call, parameters) {
  const [, matrix, columns = "1", rows = matrix ? columns : "1"] =
    call.match(/(Matrix)?(\d)(?:x(\d))?/) ?? [];
  const count = parameters.find(isLength)?.name ?? "1";
  return `${count} * ${Number(columns) * Number(rows)}`;
}

/** @type {(call: string, parameter: Parameter, all: Parameter[]) => string} */
function argument(call, { type, name }, all) {
  if (type == "GLuint" && OBJECT.test(name)) return `objects[${name}]`;
  if (type == "GLsync") return `objects[${name}]`;
  if (type == "GLboolean") return `!!${name}`;
  if (name == "location") return "uniforms[location]";
  if (type == "const GLchar *") return `UTF8ToString(${name})`;
  if (name == "pixels") return `image${type == "void *" ? "Destination" : "Source"}(type, pixels)`;
  if (name == "data" && call.startsWith("Compressed")) return "compressedImage(imageSize, data)";
  if (type in READERS) {
    const array = `${READERS[type]}(${name}, ${arrayLength(call, all)})`;
    return call.includes("Parameter") ? `${array}[0]` : array;
  }
  if (type.endsWith("*")) throw Error(`gl${call} is not regular: write it in js-glue/host`);
  return name;
}

/** @type {(call: string, parameters: Parameter[]) => string} */
function body(call, parameters) {
  const names = parameters.map(({ name }) => name);
  const [, verb, kind] = call.match(/^(Gen|Delete)([A-Z]\w+)s$/) ?? [];
  if (verb) {
    const action = verb == "Gen" ? "create" : "delete";
    const singular = kind.replace(/ie$/, "y");
    return `${action}Objects("${action}${singular}", "${singular}", ${names})`;
  }
  if (/^Is(?!Enabled)/.test(call)) {
    return `gl.is${call.slice(2)}(objectOf(${names}, "${call.slice(2)}"))`;
  }
  const rename = RENAMES.find(([pattern]) => pattern.test(call));
  const webName = rename ? call.replace(...rename) : call;
  const method = `gl.${webName[0].toLowerCase()}${webName.slice(1)}`;
  const result = parameters.find(({ type }) => type in STORES);
  const inputs = parameters.filter((parameter) => parameter != result && !isLength(parameter));
  const invocation = `${method}(${inputs.map((input) => argument(call, input, parameters))})`;
  if (result) return `${STORES[result.type]}(${result.name}, ${invocation})`;
  if (call.startsWith("Compressed")) {
    return `unpacksFromBuffer() ? ${method}(${names}) : ${invocation}`;
  }
  // An empty array is an error only to WebGL.
  return names.includes("count") ? `count && ${invocation}` : invocation;
}

/**
 * @param {string} header GLES3/gl3.h
 * @param {Record<string, {module: string}>} written the entry points that js-glue/host has
 * @param {string} glue the path from the module to js-glue
 */
export function generateWebGl(header, written, glue) {
  const lines = Object.entries(IMPORTS).map(
    ([module, names]) => `import { ${names} } from "${glue}/${module}";`,
  );
  for (const { name, parameters } of prototypes(header)) {
    if (`gl${name}` in written) continue;
    const names = parameters.map(({ name }) => name);
    lines.push(`export const gl${name} = (${names}) => ${body(name, parameters)};`);
  }
  for (const [names, suffixes] of Object.entries(SUFFIXES)) {
    for (const name of names.split(" ")) {
      const from = name in written ? ` from "${glue}/${written[name].module}"` : "";
      lines.push(`export { ${suffixes.map((suffix) => `${name} as ${name}${suffix}`)} }${from};`);
    }
  }
  return lines.join("\n") + "\n";
}

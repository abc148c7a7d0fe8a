// emscripten/html5_webgl.h.

import { UTF8ToString, stringToNewUTF8 } from "../api/utf8.js";
import { gl, setContext } from "../gl/context.js";
import { forgetObject, nameObject, objectOf, objects } from "../gl/objects.js";
import { storeInts } from "../gl/results.js";
import { beginStruct, bools, ints } from "../html5/fields.js";
import { INVALID_PARAM, INVALID_TARGET, SUCCESS } from "../html5/results.js";
import { findTarget } from "../html5/targets.js";
import { heapBytes } from "../runtime/views.js";

/** @typedef {import("../gl/call.js").Call} Call */

// Offsets in EmscriptenWebGLContextAttributes, which libc/src/gl/attributes.c checks.
const FLAGS = [
  "alpha",
  "depth",
  "stencil",
  "antialias",
  "premultipliedAlpha",
  "preserveDrawingBuffer",
];
const POWER_PREFERENCE = 8;
const FAILS_IF_SLOW = 12;
const MAJOR_VERSION = 16;
const ENABLES_EXTENSIONS = 24;
const EXPLICIT_SWAP = 25;
const POWER_PREFERENCES = ["default", "low-power", "high-performance"];

/**
 * An extension's functions join the context's under the names that WebGL 2 has for them. Only
 * those that C can call do, since V8 turns an object with many added keys into a slow dictionary.
 * @type {(context: any, name: string) => boolean}
 */
const enableExtension = (context, name) => {
  const extension = context.getExtension(name);
  for (const key in extension) {
    if (/VertexArrayOES|^draw.*(ANGLE|BuffersWEBGL)|DivisorANGLE/.test(key)) {
      context[key.replace(/[A-Z]+$/, "")] ??= extension[key].bind(extension);
    }
  }
  return !!extension;
};

/** @type {Call} */
export const emscripten_webgl_create_context = (target, attributes) => {
  const fields = heapBytes().subarray(attributes >>> 0);
  const version = Math.max(fields[MAJOR_VERSION], MIN_WEBGL_VERSION);
  if (version > MAX_WEBGL_VERSION) {
    console.error("WebGL 2 needs -sMAX_WEBGL_VERSION=2");
    return 0;
  }
  /** @type {Record<string, unknown>} */
  const options = {
    powerPreference: POWER_PREFERENCES[fields[POWER_PREFERENCE]],
    failIfMajorPerformanceCaveat: fields[FAILS_IF_SLOW],
  };
  FLAGS.forEach((name, offset) => (options[name] = fields[offset]));
  const context =
    !fields[EXPLICIT_SWAP] &&
    findTarget(target)?.getContext?.(version > 1 ? "webgl2" : "webgl", options);
  if (!context) return 0;
  context.version = version;
  if ((context.enablesExtensions = fields[ENABLES_EXTENSIONS])) {
    for (const name of context.getSupportedExtensions() ?? []) {
      // These slow a context down or draw warnings, so a program has to ask for them.
      if (!/debug|lose_context|polygon_mode/.test(name)) enableExtension(context, name);
    }
  }
  // A canvas has one context, however often it is asked.
  return objects[context.id] == context ? context.id : nameObject(context, "Context");
};

/** @param {number} handle */
const contextOf = (handle) => objectOf(handle, "Context");

/** @type {Call} */
export const emscripten_webgl_make_context_current = (handle) => {
  if (handle && !contextOf(handle)) return INVALID_PARAM;
  setContext(objects[handle]);
  return SUCCESS;
};

export const emscripten_webgl_get_current_context = () => gl?.id;

/** @type {Call} */
export const emscripten_webgl_destroy_context = (handle) => {
  if (!contextOf(handle)) return INVALID_PARAM;
  if (gl == objects[handle]) setContext(null);
  forgetObject(handle);
  return SUCCESS;
};

/** @type {Call} */
export const emscripten_webgl_get_drawing_buffer_size = (handle, width, height) => {
  const context = contextOf(handle);
  if (!context) return INVALID_PARAM;
  storeInts(width, context.drawingBufferWidth);
  storeInts(height, context.drawingBufferHeight);
  return SUCCESS;
};

/** @type {Call} */
export const emscripten_webgl_get_context_attributes = (handle, attributes) => {
  const context = contextOf(handle);
  const actual = context?.getContextAttributes();
  if (!attributes) return INVALID_PARAM;
  if (!actual) return INVALID_TARGET;
  beginStruct(attributes);
  bools(...FLAGS.map((name) => actual[name]));
  ints(POWER_PREFERENCES.indexOf(actual.powerPreference));
  bools(actual.failIfMajorPerformanceCaveat);
  ints(context.version, 0);
  bools(context.enablesExtensions, false);
  ints(0);
  bools(false);
  return SUCCESS;
};

/** @type {Call} */
export const emscripten_webgl_enable_extension = (handle, name) =>
  contextOf(handle) && enableExtension(objects[handle], UTF8ToString(name).replace(/^GL_/, ""));

export const emscripten_webgl_get_supported_extensions = () =>
  stringToNewUTF8(gl?.getSupportedExtensions()?.join(" ") ?? "");

/** @type {Call} */
export const emscripten_is_webgl_context_lost = (handle) =>
  contextOf(handle)?.isContextLost() ?? true;

// emscripten/html5_webgl.h.

import { UTF8ToString, stringToNewUTF8 } from "../api/utf8.js";
import { gl } from "../gl/context.js";
import { enableExtension } from "../gl/extensions.js";
import { addContext, contextOf, makeCurrent, removeContext } from "../gl/handles.js";
import { storeInts } from "../gl/results.js";
import { beginStruct, bools, ints } from "../html5/fields.js";
import { INVALID_PARAM, INVALID_TARGET, SUCCESS } from "../html5/results.js";
import { findTarget } from "../html5/targets.js";
import { heapBytes } from "../runtime/views.js";
import { callsInService } from "../threads/forward.js";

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
  // Between two calls from another thread, the browser may show the picture and would clear it.
  if (THREADS && callsInService) options.preserveDrawingBuffer = true;
  const context =
    !fields[EXPLICIT_SWAP] &&
    findTarget(target)?.getContext?.(version > 1 ? "webgl2" : "webgl", options);
  return addContext(context, version, fields[ENABLES_EXTENSIONS]);
};

/** @type {Call} */
export const emscripten_webgl_make_context_current = (handle) =>
  makeCurrent(handle) ? SUCCESS : INVALID_PARAM;

export const emscripten_webgl_get_current_context = () => gl?.id;

/** @type {Call} */
export const emscripten_webgl_destroy_context = (handle) =>
  removeContext(handle) ? SUCCESS : INVALID_PARAM;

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
  contextOf(handle) && enableExtension(contextOf(handle), UTF8ToString(name).replace(/^GL_/, ""));

export const emscripten_webgl_get_supported_extensions = () =>
  stringToNewUTF8(gl?.getSupportedExtensions()?.join(" ") ?? "");

/** @type {Call} */
export const emscripten_is_webgl_context_lost = (handle) =>
  contextOf(handle)?.isContextLost() ?? true;

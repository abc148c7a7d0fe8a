// The window and the document: focus, size, visibility and title.

import { UTF8ToString } from "../api/utf8.js";
import { beginStruct, bools, elementNames, ints, storeEach } from "../html5/fields.js";
import { registrar, removeListeners } from "../html5/listeners.js";
import { INVALID_PARAM, NOT_SUPPORTED, SUCCESS } from "../html5/results.js";
import { findTarget } from "../html5/targets.js";

const TARGET_DOCUMENT = 1;

/** @param {UIEvent} event */
const describeWindow = (event) => {
  const { clientWidth, clientHeight } = document.body;
  ints(event.detail, clientWidth, clientHeight, innerWidth, innerHeight, outerWidth, outerHeight);
  ints(scrollY, scrollX);
};

const describeVisibility = () => {
  bools(document.hidden);
  ints(!document.hidden);
};

/** @type {(event: Event, question: number) => void} browsers ask in words of their own */
const askBeforeLeaving = (event, question) => {
  if (UTF8ToString(question)) event.preventDefault();
};

/** @param {Event} event */
const describeFocus = (event) => elementNames(event.target);

export const __host_listen_focus = /* @__PURE__ */ registrar(describeFocus);
export const __host_listen_ui = /* @__PURE__ */ registrar(describeWindow);
export const __host_listen_visibility = /* @__PURE__ */ registrar(describeVisibility);
export const __host_listen_unload = /* @__PURE__ */ registrar(
  () => {},
  undefined,
  askBeforeLeaving,
);
/** For events that have no fields. */
export const __host_listen_plain = /* @__PURE__ */ registrar(() => {});

export const emscripten_html5_remove_all_event_listeners = () => {
  removeListeners(() => true);
};

/** @type {(target: number, data: number, type: number, callback: number) => number} */
export const emscripten_html5_remove_event_listener = (target, data, type, callback) =>
  removeListeners(
    (other) =>
      other.target == findTarget(target) &&
      other.data == data &&
      other.type == type &&
      other.callback == callback,
  )
    ? SUCCESS
    : INVALID_PARAM;

/** @param {number} address */
export const emscripten_get_visibility_status = (address) => {
  if (!findTarget(TARGET_DOCUMENT)) return NOT_SUPPORTED;
  beginStruct(address);
  describeVisibility();
  return SUCCESS;
};

/** @param {number} title */
export const emscripten_set_window_title = (title) => {
  if (findTarget(TARGET_DOCUMENT)) document.title = UTF8ToString(title);
};

export const emscripten_get_device_pixel_ratio = () => globalThis.devicePixelRatio ?? 1;

/** @type {(width: number, height: number) => void} */
export const emscripten_get_screen_size = (width, height) =>
  storeEach(ints, [width, globalThis.screen?.width], [height, globalThis.screen?.height]);

// The keyboard, the mouse and touch. The order of fields is that of emscripten/html5.h.

import { beginStruct, bools, doubles, ints, shorts, strings } from "../html5/fields.js";
import { registrar } from "../html5/listeners.js";
import { NO_DATA, SUCCESS } from "../html5/results.js";
import { contentBox } from "../html5/targets.js";

const MOST_TOUCHES = 32;

/** @param {KeyboardEvent | MouseEvent | TouchEvent} event */
const modifiers = (event) => bools(event.ctrlKey, event.shiftKey, event.altKey, event.metaKey);

/**
 * Writes a position from the target's corner, and then from the canvas's.
 * @param {MouseEvent | Touch} point
 * @param {EventTarget} target
 */
const relativePositions = ({ clientX, clientY }, target) => {
  for (const { x, y } of [target, Module.canvas].map(contentBox)) {
    ints(Math.floor(clientX - x), Math.floor(clientY - y));
  }
};

/** @param {KeyboardEvent} event */
const describeKey = (event) => {
  doubles(event.timeStamp);
  ints(event.location);
  modifiers(event);
  bools(event.repeat);
  ints(event.charCode, event.keyCode, event.which);
  strings(32, event.key, event.code, "", "");
};

/** @type {[MouseEvent, EventTarget] | undefined} */
let lastMouseEvent;

/** @type {(event: MouseEvent, target: EventTarget) => void} */
const describeMouse = (event, target) => {
  lastMouseEvent = [event, target];
  doubles(event.timeStamp);
  ints(event.screenX, event.screenY, event.clientX, event.clientY);
  modifiers(event);
  shorts(event.button, event.buttons);
  ints(event.movementX, event.movementY);
  relativePositions(event, target);
  ints(0);
};

/** @type {(event: WheelEvent, target: EventTarget) => void} */
const describeWheel = (event, target) => {
  describeMouse(event, target);
  doubles(event.deltaX, event.deltaY, event.deltaZ);
  ints(event.deltaMode);
};

/** @type {(event: TouchEvent, target: EventTarget) => void} */
const describeTouches = (event, target) => {
  /** @type {(list: TouchList, touch: Touch) => boolean} */
  const has = (list, touch) => [...list].some((other) => other.identifier == touch.identifier);
  // A touch that has just ended is only among the changed ones.
  const ended = [...event.changedTouches].filter((touch) => !has(event.touches, touch));
  const touches = [...event.touches, ...ended].slice(0, MOST_TOUCHES);
  doubles(event.timeStamp);
  ints(touches.length);
  modifiers(event);
  for (const touch of touches) {
    ints(touch.identifier, touch.screenX, touch.screenY, touch.clientX, touch.clientY);
    ints(touch.pageX, touch.pageY);
    bools(has(event.changedTouches, touch), has(event.targetTouches, touch));
    relativePositions(touch, target);
  }
};

export const __host_listen_key = /* @__PURE__ */ registrar(describeKey);
export const __host_listen_mouse = /* @__PURE__ */ registrar(describeMouse);
export const __host_listen_wheel = /* @__PURE__ */ registrar(describeWheel);
export const __host_listen_touch = /* @__PURE__ */ registrar(describeTouches);

/** @param {number} address */
export const emscripten_get_mouse_status = (address) => {
  if (!lastMouseEvent) return NO_DATA;
  beginStruct(address);
  describeMouse(...lastMouseEvent);
  return SUCCESS;
};

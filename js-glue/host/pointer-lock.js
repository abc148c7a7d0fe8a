import { requestWhenAllowed, withdrawRequest } from "../html5/activation.js";
import { beginStruct, bools, elementNames } from "../html5/fields.js";
import { registrar } from "../html5/listeners.js";
import { NOT_SUPPORTED, SUCCESS, UNKNOWN_TARGET } from "../html5/results.js";
import { findTarget } from "../html5/targets.js";

const describeLock = () => {
  bools(!!document.pointerLockElement);
  elementNames(document.pointerLockElement);
};

export const __host_listen_pointer_lock = /* @__PURE__ */ registrar(describeLock, () => document);

/** @param {number} address */
export const emscripten_get_pointerlock_status = (address) => {
  if (!globalThis.document?.exitPointerLock) return NOT_SUPPORTED;
  beginStruct(address);
  describeLock();
  return SUCCESS;
};

/** @type {(target: number, mayWait: number) => number} */
export const emscripten_request_pointerlock = (target, mayWait) => {
  const element = findTarget(target);
  if (!element?.requestPointerLock) return element ? NOT_SUPPORTED : UNKNOWN_TARGET;
  return requestWhenAllowed("lock", () => element.requestPointerLock(), mayWait);
};

export const emscripten_exit_pointerlock = () => {
  if (!globalThis.document?.exitPointerLock) return NOT_SUPPORTED;
  withdrawRequest("lock");
  document.exitPointerLock();
  return SUCCESS;
};

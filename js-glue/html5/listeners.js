// C callbacks for the page's events. Each keeps the runtime alive.

import { UTF8ToString } from "../api/utf8.js";
import { andThen } from "../blocking/endings.js";
import { hold, release, runCallback } from "../runtime/schedule.js";
import { stackAlloc, stackRestore, stackSave } from "../runtime/stack.js";
import { functionAt } from "../runtime/table.js";
import { beginStruct } from "./fields.js";
import { NOT_SUPPORTED, SUCCESS, UNKNOWN_TARGET } from "./results.js";
import { findTarget } from "./targets.js";

/** libc/src/emscripten/html5_events.c checks that every event's struct fits. */
const EVENT_ROOM = 2048;

/**
 * @typedef {{target: EventTarget} & Record<"type" | "callback" | "data" | "id", number>} Listener
 * @typedef {(target: number, data: number, capture: number, callback: number, type: number,
 *   name: number) => number} Register
 */

/** @type {Set<Listener>} */
const listeners = /* @__PURE__ */ new Set();

/** @param {(listener: Listener) => boolean} matches */
export const removeListeners = (matches) => {
  let found = false;
  for (const listener of listeners) {
    if (!matches(listener)) continue;
    found = listeners.delete(listener);
    release(listener.id);
  }
  return found;
};

/** @type {(event: Event, result: number) => void} */
const preventIfHandled = (event, result) => {
  if (result) event.preventDefault();
};

/**
 * Makes the function that registers callbacks for one kind of event.
 * @param {(event: any, target: any) => void} describe writes the fields of the event's struct
 * @param {(target: any) => any} [listenerOf] where the event is sent, if not to the target itself
 * @returns {Register}
 */
export const registrar =
  (describe, listenerOf, respond = preventIfHandled) =>
  (targetName, data, capture, callback, type, nameAddress) => {
    const target = findTarget(targetName);
    if (!target?.addEventListener) return globalThis.document ? UNKNOWN_TARGET : NOT_SUPPORTED;
    // A NULL callback removes them all, and the same one is never there twice.
    removeListeners(
      (other) =>
        other.target == target &&
        other.type == type &&
        (!callback || (other.callback == callback && other.data == data)),
    );
    if (!callback) return SUCCESS;

    /** @param {Event} event */
    const handle = (event) =>
      runCallback(() => {
        const stackPointer = stackSave();
        const address = stackAlloc(EVENT_ROOM);
        beginStruct(address);
        describe(event, target);
        const result = functionAt(callback)(type, address, data);
        stackRestore(stackPointer);
        if (CAN_SUSPEND) return andThen(result, (value) => respond(event, value));
        respond(event, result);
      });
    const controller = new AbortController();
    // Browsers make some listeners passive unless told, and those cannot prevent anything.
    const options = { capture: !!capture, passive: false, signal: controller.signal };
    (listenerOf?.(target) ?? target).addEventListener(UTF8ToString(nameAddress), handle, options);
    listeners.add({ target, type, callback, data, id: hold(() => controller.abort()) });
    return SUCCESS;
  };

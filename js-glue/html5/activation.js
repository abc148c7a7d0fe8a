// Browsers grant fullscreen and pointer lock only just after the user has done something.

import { hasStopped } from "../runtime/lifecycle.js";
import { DEFERRED, FAILED_NOT_DEFERRED, SUCCESS } from "./results.js";

/** The events that count as that. */
export const GESTURES = ["keydown", "mousedown", "touchend"];

/** @type {Record<string, AbortController | undefined>} the requests that wait, by kind */
const waiting = {};

/** @param {string} kind */
export const withdrawRequest = (kind) => waiting[kind]?.abort();

/**
 * @param {string} kind a later request of the same kind replaces this one
 * @param {() => Promise<void> | undefined} request
 * @param {number} mayWait
 */
export const requestWhenAllowed = (kind, request, mayWait) => {
  const isAllowed = () => navigator.userActivation?.isActive ?? true;
  const attempt = () => {
    withdrawRequest(kind);
    // A refusal also comes as an event, which is how C hears of it.
    if (!hasStopped) request()?.catch(() => {});
  };
  if (isAllowed()) {
    attempt();
    return SUCCESS;
  }
  if (!mayWait) return FAILED_NOT_DEFERRED;
  withdrawRequest(kind);
  const { signal } = (waiting[kind] = new AbortController());
  for (const name of GESTURES) {
    addEventListener(name, () => isAllowed() && attempt(), { capture: true, signal });
  }
  return DEFERRED;
};

import { sleep } from "../runtime/sleep.js";
import { shared } from "../threads/shared.js";

export const __host_date_now = () => Date.now();

/** Each worker counts from its own start. */
export const __host_monotonic_now = () =>
  CAN_SPAWN ? performance.now() + (performance.timeOrigin - shared.timeOrigin) : performance.now();

export const __host_sleep = sleep;

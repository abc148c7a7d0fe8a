import { sleep } from "../runtime/sleep.js";

export const __host_date_now = () => Date.now();

export const __host_monotonic_now = () => performance.now();

export const __host_sleep = sleep;

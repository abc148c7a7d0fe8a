import { wasm } from "../runtime/instance.js";

const PAGE_SIZE = 65536;

/** @returns {number} the pages that memory may grow to */
export const __host_memory_limit = () =>
  (MAXIMUM_MEMORY || wasm.memory.buffer.byteLength) / PAGE_SIZE;

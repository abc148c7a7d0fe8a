import { copyText } from "../files/c-strings.js";
import { fs } from "../runtime/environment.js";

/**
 * @param {number} address
 * @param {number} size
 */
export const __host_sanitizer_options = (address, size) =>
  copyText(`${Module.UBSAN_OPTIONS}:${FOR_NODE && fs && process.env.UBSAN_OPTIONS}`, address, size);

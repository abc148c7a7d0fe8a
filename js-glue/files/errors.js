import { UTF8ToString } from "../api/utf8.js";
import { wasm } from "../runtime/instance.js";
import { ERRNO } from "./errno.js";

/** What FS throws where C would set errno. */
export class ErrnoError extends Error {
  /**
   * @param {number} errno
   * @param {string} [subject] usually a path
   */
  constructor(errno, subject) {
    super((subject ? subject + ": " : "") + UTF8ToString(wasm?.strerror(errno)));
    this.name = "ErrnoError";
    this.errno = errno;
    this.code = Object.keys(ERRNO).find((name) => ERRNO[name] == errno);
  }
}

/**
 * @param {number} result of a system call
 * @param {string} [subject]
 */
export const check = (result, subject) => {
  if (result < 0) throw new ErrnoError(-result, subject);
  return result;
};

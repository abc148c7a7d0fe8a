// Where stdout and stderr go, and their bytes as whole lines for `Module.print` and the console.

import { boundNames } from "../bind/names.js";
import { fs } from "./environment.js";

/** @typedef {(line: string) => void} Printer */

/** @type {[decoder: TextDecoder, partialLine: string][]} by descriptor */
const streams = [];

/** @type {(fd: number) => Printer | undefined} */
let replacedPrinter;

/** @param {typeof replacedPrinter} lookUp gives what users' JavaScript put in `out` or `err` */
export const watchPrinters = (lookUp) => {
  replacedPrinter = lookUp;
};

/**
 * A C++ function that is bound as `print` is not the user's callback.
 * @param {number} fd
 */
const modulePrinter = (fd) =>
  HAS_BINDINGS && boundNames.has(fd > 1 ? "printErr" : "print")
    ? undefined
    : fd > 1
      ? Module.printErr
      : Module.print;

/**
 * What `out` and `err` do until users' JavaScript replaces them.
 * @type {(fd: number) => (...values: any[]) => void}
 */
export const defaultPrinter = (fd) => modulePrinter(fd) ?? console[fd > 1 ? "error" : "log"];

/**
 * The user's callback for raw bytes on a descriptor, if there is one.
 * @param {number} fd
 * @returns {((fd: number, bytes: Uint8Array) => void) | undefined}
 */
export const byteWriter = (fd) => {
  const put = fd > 1 ? Module.stderr : Module.stdout;
  return put ? (_, bytes) => bytes.forEach((byte) => put(byte)) : Module.onOutput;
};

/**
 * The user's callback for lines on a descriptor, if there is one.
 * @type {(fd: number) => Printer | undefined}
 */
export const customPrinter = SHARES_PRINTERS
  ? (fd) => replacedPrinter(fd) || modulePrinter(fd)
  : modulePrinter;

/**
 * Whether a descriptor is Node's own, with no callback in between.
 * @param {number} fd 1 or 2
 */
export const isDirect = (fd) =>
  FOR_PAGE || INTERACTIVE || CAN_READ
    ? fs && !customPrinter(fd) && !byteWriter(fd)
    : fs && !customPrinter(fd);

/**
 * @param {number} fd
 * @param {string} line
 */
export const printLine = (fd, line) =>
  (customPrinter(fd) || console[fd > 1 ? "error" : "log"])(line);

/**
 * Prints the lines that these bytes complete. Without bytes, ends the line in progress.
 * @param {number} fd
 * @param {Uint8Array} [bytes]
 */
export const printBytes = (fd, bytes) => {
  const stream = (streams[fd] ??= [new TextDecoder("utf8", { ignoreBOM: true }), ""]);
  let text = stream[0].decode(bytes, { stream: !!bytes });
  if (!bytes && stream[1] + text) text += "\n";
  // Most writes are one line, for which `split` takes as long as all the rest.
  for (let end; (end = text.indexOf("\n") + 1); text = text.slice(end)) {
    const line = stream[1] + text.slice(0, end - 1);
    stream[1] = "";
    printLine(fd, line);
  }
  stream[1] += text;
};

export const endPartialLines = () => {
  printBytes(1);
  printBytes(2);
};

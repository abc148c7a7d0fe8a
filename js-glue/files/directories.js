// Listing directories, and the working one.

import { wasm } from "../runtime/instance.js";
import { stackAlloc } from "../runtime/stack.js";
import { heapData } from "../runtime/views.js";
import { cStringAt } from "./c-strings.js";
import { PATH_MAX, callOnPath, receivePath, withStack } from "./calls.js";
import { check } from "./errors.js";
import { decodeName } from "./names.js";
import { open, using } from "./streams.js";

/** @typedef {import("./calls.js").PathLike} PathLike */

const O_DIRECTORY = 0o200000;
/** Offsets in `struct dirent`. */
const RECORD_LENGTH = 16;
const NAME = 19;
const LISTING_SIZE = 4096;

/** @param {PathLike} path */
export const readdir = (path) =>
  using(open(path, O_DIRECTORY), (stream) =>
    withStack(() => {
      const names = [];
      const buffer = stackAlloc(LISTING_SIZE);
      const next = () => check(wasm.__sys_getdents(stream.fd, buffer, LISTING_SIZE), stream.path);
      for (let size; (size = next()); ) {
        for (let record = buffer; record < buffer + size; ) {
          names.push(decodeName(cStringAt(record + NAME)));
          record += heapData().getUint16(record + RECORD_LENGTH, true);
        }
      }
      return names;
    }),
  );

/**
 * The names in a directory, without "." and "..".
 * @param {PathLike} path
 */
export const childrenOf = (path) => readdir(path).slice(2);

export const cwd = () => receivePath((buffer) => check(wasm.__sys_getcwd(buffer, PATH_MAX)));

/** @param {PathLike} path */
export const chdir = (path) => {
  callOnPath(path, (name) => wasm.__sys_chdir(name));
};

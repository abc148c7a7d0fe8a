// Open files, and whole ones.

import { wasm } from "../runtime/instance.js";
import { stackAlloc } from "../runtime/stack.js";
import { heapBytes } from "../runtime/views.js";
import { fstat } from "./attributes.js";
import { AT_FDCWD, callOnPath, pathText, withStack } from "./calls.js";
import { ERRNO } from "./errno.js";
import { ErrnoError, check } from "./errors.js";

/** @typedef {import("./calls.js").PathLike} PathLike */

const SEEK_CUR = 1;
/** @type {Record<string, number>} the flags of open(2) for each mode of fopen */
const OPEN_FLAGS = { r: 0, "r+": 2, w: 0o1101, "w+": 0o1102, a: 0o2101, "a+": 0o2102 };
export const CREATE_NEW = 0o301;

class Stream {
  /**
   * @param {number} fd becomes -1 on closing, since C may get that number next
   * @param {string} path
   * @param {number} flags
   */
  constructor(fd, path, flags) {
    this.fd = fd;
    this.path = path;
    this.flags = flags;
  }

  get position() {
    return llseek(this, 0, SEEK_CUR);
  }

  set position(position) {
    llseek(this, position, 0);
  }
}

/**
 * @param {PathLike} path
 * @param {string | number} flags a mode of fopen, or the flags of open(2)
 */
export const open = (path, flags, mode = 0o666) => {
  const bits = typeof flags == "string" ? OPEN_FLAGS[flags] : flags;
  if (typeof bits != "number") {
    throw Error(`${flags} is no mode for FS.open; use ${Object.keys(OPEN_FLAGS).join(", ")}`);
  }
  const fd = callOnPath(path, (name) => wasm.__sys_openat(AT_FDCWD, name, bits, mode));
  return new Stream(fd, pathText(path), bits);
};

/** @param {Stream} stream */
export const close = (stream) => {
  check(wasm.__sys_close(descriptorOf(stream)), stream.path);
  stream.fd = -1;
};

/**
 * The wasm would take a missing number for 0, which is stdin.
 * @param {Stream} stream
 */
const descriptorOf = (stream) => stream.fd ?? -1;

/** @type {(stream: Stream, offset: number, whence: number) => number} */
export const llseek = (stream, offset, whence) =>
  check(Number(wasm.__sys_lseek(descriptorOf(stream), BigInt(offset), whence)), stream.path);

/**
 * Moves bytes between a file and a buffer. They cross in pieces, so that a large file takes no
 * second copy in the wasm's memory.
 * @param {Stream} stream
 * @param {Uint8Array} bytes
 * @param {boolean} isWrite
 * @param {number} [position] without it, the stream's own is used and advanced
 */
const transfer = (stream, bytes, isWrite, position) =>
  withStack(() => {
    const fd = descriptorOf(stream);
    const callAt = isWrite ? wasm.__sys_pwrite : wasm.__sys_pread;
    /** @type {(address: number, size: number, done: number) => number} */
    const call = (address, size, done) =>
      position === undefined
        ? (isWrite ? wasm.__sys_write : wasm.__sys_read)(fd, address, size)
        : callAt(fd, address, size, BigInt(position + done));
    // A view of the wasm's own memory would not survive growth between two pieces.
    if (bytes.buffer == wasm.memory.buffer) {
      return check(call(bytes.byteOffset, bytes.length, 0), stream.path);
    }

    const room = Math.min(bytes.length, STACK_SIZE >> 3, 1 << 17);
    const piece = stackAlloc(room);
    for (let done = 0; ; ) {
      const size = Math.min(room, bytes.length - done);
      if (isWrite) heapBytes().set(bytes.subarray(done, done + size), piece);
      const count = call(piece, size, done);
      if (count < 0 && done) return done;
      check(count, stream.path);
      if (!isWrite) bytes.set(heapBytes().subarray(piece, piece + count), done);
      done += count;
      if (count < size || done == bytes.length) return done;
    }
  });

/**
 * @param {ArrayBufferView} view
 * @param {number} offset in bytes
 */
const bytesOf = (view, offset = 0, length = view.byteLength - offset) => {
  if (!ArrayBuffer.isView(view)) throw TypeError("FS needs a typed array as its buffer");
  if (!(offset >= 0 && length >= 0)) throw new ErrnoError(ERRNO.EINVAL);
  const size = Math.min(length, view.byteLength - offset);
  return new Uint8Array(view.buffer, view.byteOffset + offset, size);
};

/**
 * @typedef {(stream: Stream, buffer: ArrayBufferView, offset?: number, length?: number,
 *   position?: number | null) => number} Transfer
 */

/** @type {Transfer} */
export const read = (stream, buffer, offset, length, position) =>
  transfer(stream, bytesOf(buffer, offset, length), false, position ?? undefined);

/** @type {Transfer} */
export const write = (stream, buffer, offset, length, position) =>
  transfer(stream, bytesOf(buffer, offset, length), true, position ?? undefined);

/**
 * @template T
 * @param {Stream} stream is closed afterwards
 * @param {(stream: Stream) => T} body
 */
export const using = (stream, body) => {
  try {
    return body(stream);
  } finally {
    close(stream);
  }
};

/**
 * @param {PathLike} path
 * @param {{encoding?: string, flags?: string | number}} options
 */
export const readFile = (path, { encoding = "binary", flags = "r" } = {}) => {
  if (encoding != "binary" && encoding != "utf8") {
    throw Error(`${encoding} is no encoding for FS.readFile; use binary or utf8`);
  }
  const contents = using(open(path, flags), (stream) => {
    const bytes = new Uint8Array(fstat(stream.fd).size);
    const count = read(stream, bytes);
    return count < bytes.length ? bytes.slice(0, count) : bytes;
  });
  return encoding == "utf8" ? new TextDecoder().decode(contents) : contents;
};

/** @typedef {string | ArrayBufferView | ArrayBuffer | number[]} Contents */

/** @param {Contents} data */
const toBytes = (data) => {
  if (typeof data == "string") return new TextEncoder().encode(data);
  if (ArrayBuffer.isView(data)) return bytesOf(data);
  if (Array.isArray(data) || data?.byteLength >= 0) return new Uint8Array(data);
  throw TypeError("FS.writeFile needs a string, a typed array, an ArrayBuffer or an array");
};

/**
 * @param {PathLike} path
 * @param {Contents} data
 * @param {{flags?: string | number, mode?: number}} options
 */
export const writeFile = (path, data, { flags = "w", mode } = {}) => {
  const bytes = toBytes(data);
  const { byteOffset, length } = bytes;
  const isInMemory = bytes.buffer == wasm?.memory.buffer;
  using(open(path, flags, mode), (stream) => {
    // After a short write, the next one says why.
    for (let done = 0; done < length; ) {
      const count = isInMemory
        ? write(stream, heapBytes(), byteOffset + done, length - done)
        : write(stream, bytes, done);
      if (!count) throw new ErrnoError(ERRNO.EIO, stream.path);
      done += count;
    }
  });
};

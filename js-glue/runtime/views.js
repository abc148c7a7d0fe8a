// Views of the whole memory. Growth detaches them, which leaves them empty, so fetch one again
// after anything that may have called into the wasm. Views of shared memory stay, but too short.

import { wasm } from "./instance.js";

let bytes = /* @__PURE__ */ new Uint8Array();
let words = /* @__PURE__ */ new Uint32Array();
/** @type {DataView} */
let data;

const renew = () => {
  const { buffer } = wasm.memory;
  bytes = new Uint8Array(buffer);
  words = new Uint32Array(buffer);
  data = new DataView(buffer);
};

export const heapBytes = () => {
  if (THREADS ? bytes.buffer != wasm.memory.buffer : !bytes.length) renew();
  return bytes;
};

export const heapWords = () => {
  if (THREADS ? words.buffer != wasm.memory.buffer : !words.length) renew();
  return words;
};

export const heapData = () => {
  if (THREADS ? bytes.buffer != wasm.memory.buffer : !bytes.length) renew();
  return data;
};

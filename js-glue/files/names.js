// File names are bytes. One that is not UTF-8 appears with U+DC80 to U+DCFF in place of its high
// bytes, so that it still leads back to its file.

const ESCAPE = 0xdc00;

const decoder = /* @__PURE__ */ new TextDecoder("utf8", { fatal: true, ignoreBOM: true });
const encoder = /* @__PURE__ */ new TextEncoder();

/** @param {Uint8Array} bytes */
export const decodeName = (bytes) => {
  try {
    return decoder.decode(THREADS ? bytes.slice() : bytes);
  } catch {
    return String.fromCharCode(...Array.from(bytes, (byte) => (byte > 127 ? ESCAPE + byte : byte)));
  }
};

/** @param {string} name */
export const encodeName = (name) =>
  name
    .split(/([\udc80-\udcff])/u)
    .flatMap((part, at) => (at % 2 ? part.charCodeAt(0) - ESCAPE : [...encoder.encode(part)]));

// Loads any library that was linked with `-o x.wasm --no-entry`. It is installed, minified, as
// loader.mjs, and has to stay under 1.5 KB gzipped. docs/loader.md describes it.

const ENOSYS = 52;
const RANDOM_CHUNK = 65536;

/** @param {string | URL | BufferSource | WebAssembly.Module | Response} source */
const compile = async (source) => {
  /** @type {any} */
  let code = await source;
  if (code instanceof WebAssembly.Module) return code;
  if (code.trim || code.href) {
    const fs = !/^(https?|data|blob):/.test(code) && globalThis.process?.getBuiltinModule?.("fs");
    code = fs ? fs.readFileSync(/^file:/.test(code) ? new URL(code) : code) : await fetch(code);
  }
  if (code.ok === false) throw Error(`cannot load ${code.url}: HTTP ${code.status}`);
  return WebAssembly.compile(code.ok ? await code.arrayBuffer() : code);
};

/**
 * @param {Parameters<typeof compile>[0]} source a URL, a path, a response, bytes or a module
 * @param {object} [options]
 * @param {Record<string, any>} [options.imports] by name, such as another library
 * @param {(line: string) => void} [options.print]
 * @param {(line: string) => void} [options.printErr]
 * @returns {Promise<Record<string, any>>} the exports and the helpers
 */
export default async (
  source,
  { imports = {}, print = console.log, printErr = console.error } = {},
) => {
  /** @type {(address: number, length?: number) => Uint8Array<ArrayBuffer>} */
  const bytes = (address, length) => new Uint8Array(wasm.memory.buffer, address >>> 0, length);
  const data = () => new DataView(wasm.memory.buffer);
  /** @param {Uint8Array} text */
  const decode = (text) => new TextDecoder("utf8", { ignoreBOM: true }).decode(text);
  /** @type {number[][]} the unfinished line of each descriptor */
  const lines = [];

  /** @type {Record<string, (...args: any[]) => number | void>} returning nothing means success */
  const wasi = {
    // The library always passes one buffer.
    fd_write(fd, buffer, count, result) {
      const length = data().getUint32(buffer + 4, true);
      const line = (lines[fd] ??= []);
      for (const byte of bytes(data().getUint32(buffer, true), length).slice()) {
        if (byte == 10) (fd > 1 ? printErr : print)(decode(new Uint8Array(line.splice(0))));
        else line.push(byte);
      }
      data().setUint32(result, length, true);
    },
    fd_read: (fd, buffer, count, result) => data().setUint32(result, 0),
    clock_time_get: (clock, precision, result) =>
      data().setBigUint64(
        result,
        BigInt(Math.floor(1e6 * (clock ? performance : Date).now())),
        true,
      ),
    random_get(address, length) {
      for (let at = 0; at < length; at += RANDOM_CHUNK) {
        crypto.getRandomValues(bytes(address, length).subarray(at, at + RANDOM_CHUNK));
      }
    },
    proc_exit(status) {
      exitMessage = `exit(${status})`;
    },
  };
  let exitMessage = "";

  const module = await compile(source);
  /** @type {Record<string, Record<string, any>>} */
  const provided = {};
  for (const { module: from, name } of WebAssembly.Module.imports(module)) {
    (provided[from] ??= {})[name] =
      imports[from]?.[name] ??
      imports[name] ??
      (/^wasi_/.test(from) && (wasi[name] ?? (() => ENOSYS)));
    if (!provided[from][name]) throw Error(`missing import: ${name}`);
  }
  /** @type {Record<string, any>} */
  const wasm = (await WebAssembly.instantiate(module, provided)).exports;

  /** @param {number} address */
  const getString = (address, length = bytes(address).indexOf(0)) =>
    address ? decode(bytes(address, length)) : "";

  /** @param {ArrayBufferView} array */
  const newArray = ({ buffer, byteOffset, byteLength }) => {
    if (!wasm.malloc) throw Error("add _malloc to -sEXPORTED_FUNCTIONS");
    let source = new Uint8Array(buffer, byteOffset, byteLength);
    // Growth would detach a view of the library's own memory.
    if (buffer == wasm.memory.buffer) source = source.slice();
    const address = wasm.malloc(byteLength || 1) >>> 0;
    if (!address) throw RangeError("out of memory");
    bytes(address).set(source);
    return address;
  };

  /** @type {Record<string, any>} */
  const library = {
    getString,
    newArray,
    /** @param {string} text */
    newString: (text) => newArray(new TextEncoder().encode(text + "\0")),
    /** @type {(Type: Float64ArrayConstructor, address: number, length: number) => Float64Array} */
    getArray: (Type, address, length) =>
      new Type(bytes(address, length * Type.BYTES_PER_ELEMENT).slice().buffer),
  };

  /** @type {(target: Function) => Function} */
  const guard =
    (target) =>
    (/** @type {unknown[]} */ ...args) => {
      const stackPointer = wasm.__kiln_stack_save();
      try {
        return target(...args);
      } catch (/** @type {any} */ error) {
        const reason = wasm.__kiln_abort_reason?.();
        const message =
          wasm.__kiln_stack_save() < 2048
            ? "stack overflow; raise -sSTACK_SIZE"
            : exitMessage || getString(reason);
        wasm.__kiln_stack_restore(stackPointer);
        bytes(reason)[0] = 0;
        exitMessage = "";
        // A trap passes through the frames further up without running their destructors.
        if (message && error instanceof WebAssembly.RuntimeError) {
          error.stack = error.stack?.replace(error.message, () => message);
          error.message = message;
        }
        throw error;
      }
    };
  for (const name in wasm) library[name] = wasm[name].call ? guard(wasm[name]) : wasm[name];
  library._initialize?.();
  return library;
};

// With -sWASM=0 or 2, the runtime's `WebAssembly` is this one.

import { usesFallback } from "../runtime/environment.js";

const engine = usesFallback
  ? {
      RuntimeError: class extends Error {
        name = "RuntimeError";
      },
    }
  : globalThis.WebAssembly;

export { engine as WebAssembly };

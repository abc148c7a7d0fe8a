// The stack that a crash prints.

import { usesFallback } from "./environment.js";
import { wasm } from "./instance.js";

/** @type {(() => Error | undefined) | undefined} where the exception being handled was thrown */
export let findThrowSite;

/** @param {typeof findThrowSite} find */
export const watchThrows = (find) => {
  findThrowSite = find;
};

/**
 * The wasm's frames, and JavaScript's too where the fault may be in the user's.
 * @param {any} error
 */
export const framesOf = (error) =>
  (
    error?.stack?.match(
      error instanceof WebAssembly.RuntimeError && !(HAS_FALLBACK && usesFallback)
        ? /^.*wasm-function.*/gm
        : /^( +at |\S*@).*|^.*wasm-function.*/gm,
    ) ?? []
  )
    .map((/** @type {string} */ frame) => "\n" + frame)
    .join("");

/**
 * The lines that follow a crash's reason. Call it on the thread that crashed.
 * @param {string} reason
 * @param {unknown} error
 */
export const traceOf = (reason, error) => {
  if (!SOURCE_LINES) return framesOf(error);
  const advice = MAXIMUM_MEMORY
    ? `raise -sMAXIMUM_MEMORY from ${MAXIMUM_MEMORY}`
    : "raise -sINITIAL_MEMORY or link with -sALLOW_MEMORY_GROWTH";
  const note =
    !/out of memory/.test(reason) && wasm?.__kiln_debug_ran_out_of_memory?.()
      ? `\nout of memory: an allocation has failed; ${advice}`
      : "";
  return note + framesOf((/uncaught exception/.test(reason) && findThrowSite?.()) || error);
};

// Runs a `main` that can wait for the event loop.

import { invokeMain } from "./arguments.js";
import { exitStatus, finishMain, publishStatus, settle } from "./lifecycle.js";

/** @type {(...args: Parameters<typeof invokeMain>) => Promise<number | undefined>} */
export const runSuspendableMain = async (args, makeRoom) => {
  try {
    if (!WebAssembly.promising) throw "this engine lacks JavaScript Promise Integration (-sJSPI)";
    const status = (await invokeMain(args, makeRoom)) | 0;
    finishMain(status);
    return status;
  } catch (error) {
    if (settle(error)) publishStatus(1);
    return exitStatus;
  }
};

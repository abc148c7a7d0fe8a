// Ports that tests build stay in a cache of their own, where no other build can find them.

import path from "node:path";
import { REPOSITORY } from "./project.js";

export function usePortCache() {
  process.env.EM_CACHE = path.join(REPOSITORY, "build/port-cache");
}

/**
 * Waits until SDL gives the browser sound that is louder than silence.
 * @param {import("playwright-core").Page} page
 */
export const hearSound = (page) =>
  page.waitForFunction(`Module.SDL2?.audioContext.state == "running" &&
    Module.SDL2.audio.currentOutputBuffer?.getChannelData(0).some((sample) => Math.abs(sample) > 0.01)`);

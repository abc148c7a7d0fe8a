// Starts the system's Chromium, headless.

import fs from "node:fs";
import path from "node:path";
import { chromium } from "playwright-core";

export function launchChromium() {
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  const executablePath =
    process.env.CHROMIUM ??
    folders.map((folder) => path.join(folder, "chromium")).find((file) => fs.existsSync(file));
  if (!executablePath) {
    throw Error("chromium is not on PATH; install it, or set CHROMIUM to its path");
  }
  return chromium.launch({ executablePath });
}

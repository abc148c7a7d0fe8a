#!/usr/bin/env node
// Builds examples/imgui and clicks in it in Chromium. Screenshots go in build/suites/imgui.

import assert from "node:assert/strict";
import path from "node:path";
import { test } from "node:test";
import { openPage } from "../support/browser.js";
import { usePortCache } from "../support/ports.js";
import { REPOSITORY, project } from "../support/project.js";
import { serveFolder } from "../support/server.js";

const FOLDER = path.join(REPOSITORY, "build/suites/imgui");
// The blue of the bare canvas, and of the window over it.
const BACKGROUND = 102;
const WINDOW = 20;

test("Dear ImGui's demo window folds and unfolds on a click", async (t) => {
  usePortCache();
  const p = project(t);
  p.succeed(path.join(REPOSITORY, "examples/imgui/build.sh"), [FOLDER]);
  const server = await serveFolder(FOLDER);
  t.after(server.close);
  const { page, logs } = await openPage(p, `${server.url}index.html`);
  t.after(() => console.log(logs.join("\n")));

  // The canvas holds its picture only during a frame, so keep what each frame's last draw left.
  await page.waitForFunction("globalThis.Module?.ctx");
  await page.evaluate(`{
    const gl = Module.ctx, pixel = new Uint8Array(4), { clear, drawElements } = gl;
    gl.drawElements = (...args) => {
      drawElements.apply(gl, args);
      gl.readPixels(320, 100, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel);
    };
    gl.clear = (mask) => {
      globalThis.blue = pixel[2];
      clear.call(gl, mask);
    };
  }`);
  /** @type {(name: string, blue: number) => Promise<void>} */
  const see = async (name, blue) => {
    await page.waitForFunction(`Math.abs(globalThis.blue - ${blue}) < 3`);
    await page.locator("canvas").screenshot({ path: path.join(FOLDER, `${name}.png`) });
  };
  const clickArrow = () => page.click("canvas", { position: { x: 31, y: 29 }, delay: 100 });

  await see("open", WINDOW);
  await clickArrow();
  await see("folded", BACKGROUND);
  await clickArrow();
  await see("unfolded", WINDOW);
  assert.deepEqual(logs.filter((line) => /uncaught|Aborted|INVALID/.test(line)), []);
});

#!/usr/bin/env node
// Builds examples/doom and plays it in Chromium. Screenshots go in build/suites/doom.

import assert from "node:assert/strict";
import path from "node:path";
import { test } from "node:test";
import { openPage } from "../support/browser.js";
import { hearSound, usePortCache } from "../support/ports.js";
import { REPOSITORY, project } from "../support/project.js";
import { serveFolder } from "../support/server.js";

const FOLDER = path.join(REPOSITORY, "build/suites/doom");

/**
 * The game's clock runs only while the test waits for frames, and never leaps, so that a busy
 * machine only makes the test slower.
 */
const WATCH_FRAMES = `
  let onDraw, isWaiting;
  for (const clock of [performance, Date]) {
    const read = clock.now.bind(clock);
    let real = read(), shown = real;
    clock.now = () => {
      const step = Math.min(-real + (real = read()), 5);
      return isWaiting ? (shown += step) : shown;
    };
  }
  for (const [{ prototype }, name] of [[CanvasRenderingContext2D, "putImageData"], [WebGLRenderingContext, "drawArrays"]]) {
    const draw = prototype[name];
    prototype[name] = function (...args) {
      draw.apply(this, args);
      onDraw?.();
    };
  }
  // This goes on once the game has finished drawing and waits for the browser.
  const nextFrame = () => new Promise((resolve) => (onDraw = resolve));
  globalThis.nextFrames = async (count) => {
    isWaiting = true;
    while (count--) await nextFrame();
    isWaiting = false;
  };
  // The floor beside the player, as the lights further off flicker.
  globalThis.samplePixels = () => {
    const copy = new OffscreenCanvas(160, 120).getContext("2d");
    copy.imageSmoothingEnabled = false;
    copy.drawImage(Module.canvas, 40, 290, 230, 80, 0, 0, 160, 120);
    return [...new Uint32Array(copy.getImageData(0, 0, 160, 120).data.buffer)];
  };
  undefined`;

/** @type {(a: number[], b: number[]) => number} the share of their pixels that differ */
const difference = (a, b) => a.filter((pixel, i) => pixel != b[i]).length / a.length;

test("Chocolate Doom plays Freedoom", async (t) => {
  usePortCache();
  const p = project(t);
  p.succeed(path.join(REPOSITORY, "examples/doom/build.sh"), [FOLDER]);
  const server = await serveFolder(FOLDER);
  t.after(server.close);
  const { page, logs } = await openPage(p, `${server.url}index.html`);
  t.after(() => console.log(logs.join("\n")));

  /** @param {number} count */
  const frames = (count) => page.evaluate(`nextFrames(${count})`);
  /**
   * @param {string} name
   * @returns {Promise<number[]>} a sample of the pixels
   */
  const look = async (name) => {
    await page.locator("canvas").screenshot({ path: path.join(FOLDER, `${name}.png`) });
    return page.evaluate("nextFrames(1).then(samplePixels)");
  };
  /** @type {(key: string, count: number) => Promise<void>} */
  const hold = async (key, count) => {
    await page.keyboard.down(key);
    await frames(count);
    await page.keyboard.up(key);
    await frames(3);
  };

  await page.evaluate(WATCH_FRAMES);
  await frames(45);
  const title = await look("title");
  // The menu, a new game, the first episode, the usual skill.
  for (const key of ["Escape", "Enter", "Enter", "Enter"]) await hold(key, 2);
  await frames(70);
  const level = await look("level");
  assert.ok(difference(title, level) > 0.8, "the level replaces the title");
  await frames(20);
  assert.ok(difference(level, await look("still")) < 0.2, "without input, the player stands still");
  await hold("ArrowUp", 25);
  assert.ok(difference(level, await look("moved")) > 0.4, "the player walks");
  await hold("Control", 6);
  await look("fired");
  await hearSound(page);
  assert.deepEqual(logs.filter((line) => /uncaught|Aborted/.test(line)), []);
});

// OpenGL ES, EGL and WebGL contexts, with pixels from Chromium.

import assert from "node:assert/strict";
import path from "node:path";
import { test } from "node:test";
import { harnessResult, openPage } from "./support/browser.js";
import { REPOSITORY, project } from "./support/project.js";

/** @type {(p: import("./support/project.js").Project, file: string, flags: string) => void} */
const build = (p, file, flags) =>
  p.emcc([path.join(REPOSITORY, file), ...flags.split(" "), "-o", "a.html"]);

/** @param {import("./support/project.js").Project} p */
async function run(p, expected = "done\n") {
  const { page } = await openPage(p, "a.html");
  const { stdout, error } = await harnessResult(page);
  assert.deepEqual([stdout, error], [expected, ""]);
  return page;
}

test("OpenGL ES 2 draws through EGL, also from client-side arrays", async (t) => {
  const p = project(t);
  build(p, "tests/gl/es2.c", "-sFULL_ES2 -lGL -lEGL -lGLESv2 -lwebgl.js");
  await run(p);
});

test("OpenGL ES 3 draws on WebGL 2, and Node has no context", async (t) => {
  const p = project(t);
  build(p, "tests/gl/es3.c", "-O2 -sUSE_WEBGL2");
  assert.equal(p.output("a.js"), "no context\n");
  const page = await run(p);

  // Every function is linked here, and the generated ones have to name real methods.
  const generated = p.read(path.join(REPOSITORY, "build/lib/kiln/generated/js-glue/webgl.js"));
  const methods = [...generated.matchAll(/(?:gl\.|Objects\(")(\w+)/g)].map(([, name]) => name);
  assert.ok(methods.length > 150);
  const absent = (/** @type {string[]} */ names) =>
    names.filter((name) => !(name in WebGL2RenderingContext.prototype));
  assert.deepEqual(await page.evaluate(absent, methods), []);
});

test("a triangle ships only the calls that it makes", async (t) => {
  const p = project(t);
  build(p, "bench/webgl/triangle.c", "-O2");
  assert.doesNotMatch(p.read("a.js"), /texImage2D|clientArrays|getParameter/);
  await run(p, "255 128 0\n");
});

test("settings that disagree on WebGL's version are refused", (t) => {
  const p = project(t, { "a.c": "int main(void) {}" });
  assert.match(p.emccError("a.c -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=1"), /needs WebGL 2/);
});

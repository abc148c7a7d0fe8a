// What the tests of embind and --bind-header share.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import v8 from "node:v8";
import vm from "node:vm";
import { openPage } from "../support/browser.js";
import { project, REPOSITORY } from "../support/project.js";
import { serve } from "../support/server.js";

v8.setFlagsFromString("--expose-gc");
export const collectGarbage = vm.runInNewContext("gc");

/** A project that holds this folder's files. */
export function fixtures(t) {
  const folder = project(t, { "package.json": '{"type": "module"}' });
  fs.cpSync(import.meta.dirname, folder.folder, { recursive: true });
  return folder;
}

export const load = async (folder, name, options) =>
  (await import(pathToFileURL(folder.path(name)))).default(options);

/** Runs each check as a test, and requires that it leaves no object alive. */
export async function checkInNode(t, checks, module) {
  for (const [name, check] of Object.entries(checks)) {
    await t.test(name, () => {
      const before = [module.alive(), module.count_emval_handles(), module.stackSave()];
      check(module);
      assert.deepEqual([module.alive(), module.count_emval_handles(), module.stackSave()], before);
    });
  }
}

/** Runs the checks in a page that may compile wasm but no JavaScript. */
export async function checkInBrowser(folder, checksFile, moduleFile) {
  folder.write({
    "page.html": '<script type="module" src="page.js"></script>',
    "page.js": `
      import { checks } from "./${checksFile}";
      import { failuresOf } from "./expect.js";
      import load from "./${moduleFile}";
      let refusesEval = false;
      try { Function(""); } catch { refusesEval = true; }
      const run = (module) => ({ refusesEval, failures: failuresOf(checks, module) });
      globalThis.outcome = load().then(run);`,
  });
  const { url } = await serve(folder, {
    "content-security-policy": "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'",
  });
  const { page } = await openPage(folder, url + "page.html");
  assert.deepEqual(await page.evaluate(() => globalThis.outcome), {
    refusesEval: true,
    failures: [],
  });
}

/** Requires that a million calls of each kind leave both heaps as they were. */
export async function checkHeapIsFlat(t, module, calls) {
  const use = () => {
    collectGarbage();
    return [module.heapEnd(), module.count_emval_handles(), process.memoryUsage().heapUsed];
  };
  for (const [name, call] of Object.entries(calls)) {
    await t.test(name, () => {
      for (let i = 0; i < 1000; i++) call();
      const before = use();
      for (let i = 0; i < 1e6; i++) call();
      const after = use();
      assert.deepEqual(after.slice(0, 2), before.slice(0, 2));
      assert.ok(after[2] - before[2] < 2e6, `JavaScript's heap grew by ${after[2] - before[2]}`);
    });
  }
}

/** Compiles a file that uses a module's declarations, which has to succeed. */
export function compileTypeScript(folder, file) {
  const flags = "--strict --target es2022 --module nodenext --lib esnext,dom --skipDefaultLibCheck";
  const tsc = path.join(REPOSITORY, "node_modules/typescript/lib/tsc.js");
  folder.output([tsc, ...flags.split(" "), file]);
}

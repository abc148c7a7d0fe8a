// One default .mjs, unchanged, in every host and through bundlers that have no configuration.

import assert from "node:assert/strict";
import path from "node:path";
import { test } from "node:test";
import { openPage } from "./support/browser.js";
import { project, REPOSITORY } from "./support/project.js";

const FILES = {
  // Vite would inline a wasm of less than 4 KB.
  "a.c": `#include <emscripten.h>
    char table[8000] = {[0 ... 7999] = 1};
    EM_JS(int, offset, (void), { return 40; })
    EMSCRIPTEN_KEEPALIVE int answer(int i) { return offset() + table[i] + 1; }
    int main(void) { puts("hello"); }`,
  "src/ask.js": `import create from "./a.mjs";
    export async function ask() {
      let line;
      const module = await create({ print: (text) => (line = text) });
      return line + " " + module._answer(5);
    }`,
  "src/worker.js": `import { ask } from "./ask.js"; ask().then(postMessage);`,
  "src/index.js": `import { ask } from "./ask.js";
    const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
    globalThis.answers = Promise.all([ask(),
      new Promise((resolve) => (worker.onmessage = ({ data }) => resolve(data)))]);`,
  "index.html": `<script type="module" src="/src/index.js"></script>`,
  "package.json": `{"type": "module"}`,
};

const tool = (name) => path.join(REPOSITORY, "node_modules", name);

for (const level of ["-O0", "-O2"]) {
  test(`the .mjs of ${level}`, async (t) => {
    const p = project(t, FILES);
    p.emcc(`a.c ${level} -o src/a.mjs`);
    const expectInBrowser = async (site) => {
      const { page, logs } = await openPage(site, "index.html");
      assert.deepEqual(await page.evaluate("answers"), ["hello 42", "hello 42"]);
      assert.deepEqual(logs, []);
    };
    const built = () => Object.assign(Object.create(p), { folder: p.path("dist") });

    await t.test("runs in Node, a page and a worker", async () => {
      assert.equal(
        p.output(["-e", `import("./src/ask.js").then((m) => m.ask()).then(console.log)`]),
        "hello 42\n",
      );
      await expectInBrowser(p);
    });

    await t.test("through Vite", async () => {
      assert.equal(p.succeed(process.execPath, [tool("vite/bin/vite.js"), "build"]).stderr, "");
      await expectInBrowser(built());
    });

    await t.test("through webpack", async () => {
      const build = `require(process.argv[1])({ mode: "production" }, (error, stats) =>
        console.log(error ?? stats.toString("errors-warnings")))`;
      assert.equal(
        p.output(["--input-type=commonjs", "-e", build, tool("webpack")]).trim(),
        "webpack compiled successfully",
      );
      p.write({ "dist/index.html": `<script src="main.js"></script>` });
      await expectInBrowser(built());
    });
  });
}

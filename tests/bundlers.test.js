// One default .mjs, unchanged, in every host and through bundlers that have no configuration.

import assert from "node:assert/strict";
import { test } from "node:test";
import { openPage } from "./support/browser.js";
import { BUNDLERS } from "./support/bundlers.js";
import { project } from "./support/project.js";
import { ISOLATING_HEADERS, serve } from "./support/server.js";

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

const dist = (p) => Object.assign(Object.create(p), { folder: p.path("dist") });

for (const level of ["-O0", "-O2"]) {
  test(`the .mjs of ${level}`, async (t) => {
    const p = project(t, FILES);
    p.emcc(`a.c ${level} -o src/a.mjs`);
    const expectInBrowser = async (site) => {
      const { page, logs } = await openPage(site, "index.html");
      assert.deepEqual(await page.evaluate("answers"), ["hello 42", "hello 42"]);
      assert.deepEqual(logs, []);
    };

    await t.test("runs in Node, a page and a worker", async () => {
      assert.equal(
        p.output(["-e", `import("./src/ask.js").then((m) => m.ask()).then(console.log)`]),
        "hello 42\n",
      );
      await expectInBrowser(p);
    });

    for (const [name, bundle] of Object.entries(BUNDLERS)) {
      await t.test(`through ${name}`, () => (bundle(p), expectInBrowser(dist(p))));
    }
  });
}

test("a program with threads", async (t) => {
  const p = project(t, {
    ...FILES,
    "a.c": `#include <emscripten.h>
      #include <pthread.h>
      EM_JS(int, offset, (void), { return ENVIRONMENT_IS_PTHREAD ? 40 : 0; })
      static void* work(void* i) { return puts("hello"), i + offset() - 3; }
      EMSCRIPTEN_KEEPALIVE void* answer(void* i) {
        pthread_t thread;
        return pthread_create(&thread, NULL, work, i), pthread_join(thread, &i), i;
      }`,
    "src/index.js": `import create from "./a.mjs";
      const lines = [];
      globalThis.answer = create({ print: (line) => lines.push(line), ...globalThis.options })
        .then((module) => [module._answer(5), ...lines]);`,
  });
  const expectInBrowser = async () => {
    const { page } = await openPage(p, (await serve(dist(p), ISOLATING_HEADERS)).url + "index.html");
    assert.deepEqual(await page.evaluate("answer"), [42, "hello"]);
  };

  p.emcc("a.c -O2 -pthread -sPTHREAD_POOL_SIZE=1 -o src/a.mjs");
  for (const [name, bundle] of Object.entries(BUNDLERS)) {
    await t.test(`as an .mjs through ${name}`, () => (bundle(p), expectInBrowser()));
  }

  await t.test("as a factory through webpack, with its script beside the bundle", () => {
    p.emcc("a.c -O2 -pthread -sPTHREAD_POOL_SIZE=1 -sMODULARIZE -o dist/a.js");
    p.write({
      "src/a.cjs": p.read("dist/a.js"),
      "src/a.mjs": `export { default } from "./a.cjs";
        globalThis.options = { mainScriptUrlOrBlob: "a.js" };`,
    });
    BUNDLERS.webpack(p);
    return expectInBrowser();
  });
});

// Text inputs give the same result however they were saved, and whatever alphabet they use.

import assert from "node:assert/strict";
import { test } from "node:test";
import { openPage } from "./support/browser.js";
import { project } from "./support/project.js";

const TEXTS = {
  "größe 1.c": `#include <emscripten.h>
int länge(int);
int grüß(void) { return 1; }
EM_JS(int, größe, (int maß), { return maß + _grüß(); });
int main(void) {
  EM_ASM(console.log("ñ", $0), größe(länge(2)));
}
`,
  "ümlaut/flags.rsp": `"größe 1.c"
-sEXPORTED_FUNCTIONS=@ümlaut/exports.txt
--pre-js ümlaut/pre.js --post-js ümlaut/post.js
--extern-pre-js ümlaut/first.js --extern-post-js ümlaut/last.js
--js-library ümlaut/library.js
--shell-file ümlaut/shell.html
@ümlaut/more.rsp
`,
  "ümlaut/more.rsp": "-o 'aus/é 1.html'\n",
  "ümlaut/exports.txt": "# The exports…\n_main\n_grüß\n",
  "ümlaut/pre.js": "// _ends… here\nModule.postRun = () => console.log(`één\ntwee`, _grüß());\n",
  "ümlaut/post.js": "var später = 'ø';\n",
  "ümlaut/first.js": "console.log('α');\n",
  "ümlaut/last.js": "console.log(später);\n",
  "ümlaut/library.js": '#include "part.js"\naddToLibrary({\n  länge: (x) => x * {{{ FAKTOR }}},\n});\n',
  "ümlaut/part.js": "{{{ globalThis.FAKTOR = 10; '' }}}\n",
  "ümlaut/shell.html": "<!doctype html>\n<title>Grüße</title>\n{{{ SCRIPT }}}\n",
};
const EXPECTED = "α\nø\nñ 21\néén\ntwee 1\n";

/** @type {(save: (text: string, name: string) => string | Buffer) => Record<string, string | Buffer>} */
const saved = (save) =>
  Object.fromEntries(Object.entries(TEXTS).map(([name, text]) => [name, save(text, name)]));

const isList = (name) => /\.(rsp|txt)$/.test(name);
const asOnWindows = (text) => "\ufeff" + text.replaceAll("\n", "\r\n");
const WAYS = {
  "a BOM and CRLF": asOnWindows,
  "blank lines": (text, name) => (isList(name) ? `\n \n${text.replaceAll("\n", "\n\t\n\n")}` : text),
  "lists with CR alone": (text, name) => (isList(name) ? text.replaceAll("\n", "\r") : text),
  "lists in UTF-16": (text, name) => (isList(name) ? Buffer.from(asOnWindows(text), "utf16le") : text),
};

for (const level of ["-O0", "-O2"]) {
  test(`every kind of text input, at ${level}`, async (t) => {
    const p = project(t, { ...TEXTS, "aus/.keep": "" });
    const build = () => {
      assert.equal(p.emcc(["@ümlaut/flags.rsp", level]).stderr, "");
      return p.list("aus").map((name) => [name, p.bytes(`aus/${name}`)]);
    };
    const clean = build();
    assert.equal(p.output(["aus/é 1.js"]), EXPECTED);
    const { page } = await openPage(p, `file://${p.path("aus/é 1.html")}`);
    assert.equal(await page.title(), "Grüße");
    for (const [way, save] of Object.entries(WAYS)) {
      p.write(saved(save));
      assert.deepEqual(build(), clean, way);
    }
  });
}

// --size-report and --time-report.

import assert from "node:assert/strict";
import { test } from "node:test";
import { openPage } from "./support/browser.js";
import { project } from "./support/project.js";

const MARKUP = "</script><img src=x onerror=alert(1)>";
const ODD_FILE = "<img src=x onerror=alert(2)> é.c";

const FILES = {
  "main.cpp": `#include <emscripten.h>
    #include <stdio.h>
    extern "C" int middle(int), from_library(void);
    EM_JS(int, inline_code, (), { return lengthBytesUTF8("abc"); });
    struct Shape { virtual int area() { return getchar(); } };
    Shape* volatile shape = new Shape;
    int main(int count, char**) {
      puts("${MARKUP}");
      return middle(count) + from_library() + inline_code() + shape->area();
    }`,
  "middle.c": "int far(int);\nint middle(int n) { return far(n) + far(n + 1); }",
  [ODD_FILE]: `volatile char table[3000] = {[0 ... 2999] = 7};
    int far(int n) { int sum = 0; while (n < 2000) sum += table[n] * table[n + sum % 9], n += sum; return sum; }`,
  "library.js": "addToLibrary({ from_library: () => 5 });",
  "pre.js": `var text = "${"x".repeat(500)}";`,
  "data/a.txt": "a".repeat(700),
};
const LINK = ["main.o", "libparts.a", "--js-library=library.js", "--pre-js=pre.js"];

function prepare(t, ...flags) {
  const p = project(t, FILES);
  p.emcc(["-c", "-O1", ...flags, "main.cpp", "middle.c", ODD_FILE]);
  p.succeed("emar", ["rc", "libparts.a", "middle.o", ODD_FILE.replace(/c$/, "o")]);
  return p;
}

/** Links with and without a report, checks what every report must hold, and gives its parts. */
function reportOf(p, args) {
  const contents = () => p.list("out").map((name) => [name, p.bytes(`out/${name}`)]);
  p.succeed("sh", ["-c", "rm -rf out && mkdir out"]);
  p.emcc(args);
  const plain = contents();
  p.emcc([...args, "--size-report=size.html"]);
  assert.deepEqual(contents(), plain);

  const { places, parts, others } = JSON.parse(/id="report"[^>]*>(.*)<\/script>/.exec(p.read("size.html"))[1]);
  const sizes = { ...others };
  for (const part of parts) {
    part.path = [...places[part.place], part.name].join(" > ");
    sizes[places[part.place][0]] = (sizes[places[part.place][0]] ?? 0) + part.bytes;
  }
  assert.deepEqual(sizes, Object.fromEntries(plain.map(([name, bytes]) => [name, bytes.length])));
  return parts;
}

const bytesOf = (parts, pattern) =>
  parts.filter(({ path }) => pattern.test(path)).reduce((sum, { bytes }) => sum + bytes, 0);

test("the parts add up to the outputs, which the report does not change", (t) => {
  const p = prepare(t);
  for (const flags of [
    "-O0 -o out/a.html --preload-file data",
    "-O2 -o out/a.js",
    "-Oz -o out/a.mjs --profiling-funcs",
    "-O2 -o out/a.html -sSINGLE_FILE",
    "-O2 -o out/a.js -gsource-map --emit-symbol-map",
  ]) {
    const parts = reportOf(p, [...LINK, ...flags.split(" ")]);
    const bytes = (pattern) => bytesOf(parts, pattern);
    assert.equal(bytes(/libparts\.a > <img.*\.o > table$/), 3000, flags);
    assert.ok(bytes(/libparts\.a > .* > (far|middle)$|your code > main\.o > main$/) > 100, flags);
    assert.equal(bytes(/your code > main\.o > "<\/script>/), MARKUP.length + 1, flags);
    assert.ok(Math.abs(bytes(/--pre-js > pre\.js$/) - 512) < 5, flags);
    assert.ok(bytes(/library\.js > _from_library$/) > 10, flags);
    assert.ok(bytes(/Kiln's runtime > api\/utf8\.js > lengthBytesUTF8$/) > 20, flags);
    assert.equal(bytes(/^a\.data > data > a\.txt$/), flags.includes("preload") ? 700 : 0);
    // Little is left without an owner, and all that has one has an explanation.
    assert.ok(bytes(/the script's frame|gaps|the linker|after linking/) < 1200, flags);
    const unexplained = parts.filter((part) => part.bytes && !part.reason && part.because == undefined);
    assert.deepEqual(unexplained.map(({ path }) => path).filter((path) => /\.o > |\.js > .* > /.test(path)), []);
  }
});

test("functions that are added after the link are counted too", (t) => {
  const parts = reportOf(prepare(t), [...LINK, "-sEMULATE_FUNCTION_POINTER_CASTS", "-o", "out/a.js"]);
  assert.ok(bytesOf(parts, /added after linking/) > 0);
});

test("functions keep their files through LTO, and in a standalone module", (t) => {
  const p = project(t, FILES);
  p.write({ "start.c": "int far(int);\nint (*volatile call)(int) = far;\nint main(void) { return call(1); }" });
  p.emcc(["-c", "-O2", "-flto", "start.c", ODD_FILE]);
  const parts = reportOf(p, ["start.o", ODD_FILE.replace(/c$/, "o"), "-O2", "-o", "out/a.wasm"]);
  assert.equal(bytesOf(parts, /your code > <img.* > table$/), 3000);
  assert.ok(bytesOf(parts, /your code > <img.* > far$/) > 30);
  assert.match(p.emccError("start.o -o a.html --size-report=./a.html"), /an \.html file of its own/);
  assert.match(p.emccError("start.o -r -o a.o --size-report=a.html"), /give it to the final link/);
});

test("the page says why something is linked, and names stay text", async (t) => {
  const p = prepare(t);
  p.emcc([...LINK, "-O2", "-o", "a.js", "--size-report=size.html"]);
  const { page, logs } = await openPage(p, `file://${p.path("size.html")}`);
  const total = p.bytes("a.js").length + p.bytes("a.wasm").length;
  await page.getByText(`${total.toLocaleString("en")} B, 100.0% of the output`).waitFor();
  const explain = async (name) => {
    await page.fill("#search", name);
    await page.locator("#matches").getByRole("button", { name, exact: true }).first().click();
    return [await page.textContent("#reason"), ...(await page.locator("#chain button").allTextContents())];
  };
  const start = ["The program starts here.", "main"];
  assert.deepEqual(await explain("table"), [...start, "middle", "far", "table"]);
  assert.deepEqual(await explain("libparts.a"), [...start, "middle"]);
  assert.deepEqual(await explain(`"${MARKUP}"`), [...start, `"${MARKUP}"`]);
  assert.deepEqual((await explain("lengthBytesUTF8")).slice(2), ["inline_code", "inline_code", "lengthBytesUTF8"]);
  const [reason, , ...chain] = await explain("getchar");
  assert.match(reason, /static constructor/);
  assert.deepEqual(chain, ["vtable for Shape", "Shape::area()", "getchar"]);

  await page.locator("#path button").first().click();
  await page.locator("#map div", { hasText: /^table/ }).click();
  assert.equal(await page.textContent("#name"), "table");
  assert.deepEqual(await page.locator("#users button").allTextContents(), ["far"]);
  assert.equal(await page.locator("img").count(), 0);
  assert.deepEqual(logs, []);
});

test("--time-report gives stages that add up, and the sources", (t) => {
  const p = project(t, { "a.c": "int main(void) {}", "b.c": "" });
  const { stderr } = p.emcc("a.c b.c -O2 --time-report");
  const rows = [...stderr.matchAll(/^ *([\d.]+) +[\d.]+ +\d+% +(.*)/gm)];
  const [, total] = rows.pop();
  assert.ok(Math.abs(rows.reduce((sum, [, time]) => sum + +time, 0) - total) < 1, stderr);
  for (const word of ["Clang", " a.c\n", " b.c\n", "LLD", "Binaryen", "esbuild"]) assert.ok(stderr.includes(word), word);
  assert.match(p.emcc("-c a.c --time-report").stderr, /compile \(Clang\)\n.* a\.c\n.*own work\n.*total/);
});

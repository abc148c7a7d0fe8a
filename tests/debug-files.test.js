// Source maps, separate DWARF and symbol maps, and emsymbolizer, which reads them.

import assert from "node:assert/strict";
import { once } from "node:events";
import fs from "node:fs";
import { SourceMap } from "node:module";
import { test } from "node:test";
import { CRASHES, lineOf, linesIn, section } from "./debugging/support.js";
import { chromiumOnly, openPage } from "./support/browser.js";
import { project } from "./support/project.js";

/** A project with crashes.o, built with -g. */
function compiled(t, level) {
  const p = project(t, { "src/crashes.cpp": CRASHES, "out/.keep": "" });
  p.emcc(`-c -g ${level} src/crashes.cpp`);
  return p;
}

/** The URL that a custom section holds, after its length. */
const urlIn = (p, name) => `${section(p.bytes("out/a.wasm"), name).subarray(1)}`;

const symbolize = (p, args, input) => p.succeed("emsymbolizer", args, { input }).stdout;

test("a release build's trace is resolved afterwards", async (t) => {
  const p = compiled(t, "-O2");
  const crash = (flags) => {
    p.emcc(`crashes.o -O2 ${flags} -o out/a.js`);
    assert.equal(section(p.bytes("out/a.wasm"), ".debug_info"), undefined);
    assert.equal(section(p.bytes("out/a.wasm"), ".debug_kiln"), undefined);
    return p.node("out/a.js divide").stderr;
  };

  await t.test("from separate DWARF", () => {
    const trace = crash("-gseparate-dwarf");
    assert.equal(urlIn(p, "external_debug_info"), "a.wasm.debug.wasm");
    const resolved = symbolize(p, "out/a.wasm", trace);
    assert.match(resolved, /^Aborted\(division by zero.*\n {4}at shop::share\(int\) \(/);
    assert.deepEqual(linesIn(resolved), ["divide", "share", "each", "main"].map(lineOf));

    const [, index, offset] = /wasm-function\[(\d+)\]:(\w+)/.exec(trace);
    const file = p.path("src/crashes.cpp");
    const answer =
      `shop::share(int)\n${file}:${lineOf("divide")}:16\n` +
      `int shop::each<int>(int)\n${file}:${lineOf("share")}:10\n`;
    assert.equal(symbolize(p, ["out/a.wasm", offset]), answer);
    assert.equal(symbolize(p, ["out/a.wasm.debug.wasm", "-t", "file", `${+offset}`]), answer);
    assert.equal(symbolize(p, `-s names out/a.wasm ${offset}`), "int shop::each<int>(int)\n??:0:0\n");
    assert.equal(symbolize(p, "-t code out/a.wasm 0"), "??\n??:0:0\n");

    const firefox = `@https://a.test/a.wasm:wasm-function[${index}]:${offset}\r\n`;
    const safari = `<?>.wasm-function[${index}]@[wasm code]\n`;
    const foreign = "at wasm://wasm/1:wasm-function[0]:0x1\n";
    const lines = symbolize(p, "out/a.wasm", firefox + safari + foreign).split("\n");
    assert.deepEqual(linesIn(lines.join("\n")), ["divide", "share"].map(lineOf));
    assert.deepEqual(lines.slice(2), ["    at int shop::each<int>(int)", foreign.trim(), ""]);
  });

  await t.test("from DWARF that is kept elsewhere", () => {
    crash("-gseparate-dwarf=kept.wasm");
    assert.equal(urlIn(p, "external_debug_info"), "../kept.wasm");
    const trace = crash("-gseparate-dwarf=kept.wasm -sSEPARATE_DWARF_URL=https://a.test/1");
    assert.equal(urlIn(p, "external_debug_info"), "https://a.test/1");
    assert.equal(linesIn(symbolize(p, "-f kept.wasm out/a.wasm", trace))[0], lineOf("divide"));
    assert.match(p.emccError("crashes.o -gseparate-dwarf=./a.out.wasm"), /names another output/);
  });

  await t.test("from a source map, which costs no optimisation", () => {
    crash("");
    const plainSize = p.bytes("out/a.wasm").length;
    const trace = crash("-gsource-map");
    assert.ok(p.bytes("out/a.wasm").length < plainSize + 400);
    const resolved = symbolize(p, "out/a.wasm", trace);
    assert.match(resolved, /at shop::share\(int\) \(\.\.\/src\/crashes\.cpp:/);
    // A source map does not know who called a function that was inlined.
    assert.deepEqual(linesIn(resolved), ["divide", "main"].map(lineOf));
  });

  await t.test("from a symbol map, or the names of --profiling-funcs", () => {
    const trace = crash("--emit-symbol-map");
    assert.equal(section(p.bytes("out/a.wasm"), "name"), undefined);
    assert.match(p.read("out/a.js.symbols"), /^\d+:shop::descend\(\)$/m);
    assert.match(symbolize(p, "out/a.wasm", trace), /\n {4}at shop::crash\(.*\n {4}at main\n/);
    assert.match(crash("--profiling-funcs"), /shop::crash\(/);
  });

  await t.test("unless nothing fits", () => {
    crash("");
    fs.rmSync(p.path("out/a.js.symbols"));
    for (const [args, expected] of [
      ["out/a.wasm 1", /no debugging information for out\/a.wasm[^]*-gsource-map/],
      ["-f kept.wasm out/a.wasm 1", /kept.wasm is from another build/],
      ["-s sourcemap -f out/a.js out/a.wasm 1", /out\/a.js is not a source map/],
      ["--source=symbolmap -f out/a.js out/a.wasm 1", /not a symbol map/],
      ["-s dwarfs out/a.wasm 1", /takes dwarf, sourcemap/],
      ["out/a.js 1", /out\/a.js is not a WebAssembly module/],
      ["kept.wasm main", /'main' is not an address/],
    ]) {
      const { status, stderr } = p.run("emsymbolizer", args);
      assert.equal(status, 1, args);
      assert.match(stderr, expected);
    }
  });
});

test("a source map's flags", (t) => {
  const p = project(t, { 'src/é "a".c': "int main(void) {\n  return 0;\n}\n", "out/.keep": "" });
  const build = (...flags) => {
    fs.rmSync(p.path("out/a.wasm.map"), { force: true });
    p.emcc(['src/é "a".c', "-o", "out/a.js", ...flags]);
    return p.exists("out/a.wasm.map") && JSON.parse(p.read("out/a.wasm.map"));
  };
  assert.deepEqual(build("-g4", "-O2").sources, ['../src/é "a".c']);
  assert.equal(urlIn(p, "sourceMappingURL"), "a.wasm.map");
  assert.deepEqual(build("-gsource-map=inline").sourcesContent, [p.read('src/é "a".c')]);

  const prefixes = `-sSOURCE_MAP_PREFIXES=/none=/,${p.folder}/src=/code`;
  const moved = build("-g", "-gsource-map", prefixes, "--source-map-base", "https://a.test/");
  assert.deepEqual(moved.sources, ['/code/é "a".c']);
  assert.equal(urlIn(p, "sourceMappingURL"), "https://a.test/a.wasm.map");
  assert.ok(section(p.bytes("out/a.wasm"), ".debug_info"));

  assert.equal(build("-gsource-map", "-g0"), false);
  assert.deepEqual(build("-gsource-map", "-o", "out/a.wasm").names, ["main"]);
  assert.match(p.emccError("-gsource-map=outline"), /'outline' .* takes inline/);
  assert.match(p.emccError(['src/é "a".c', "-sSOURCE_MAP_PREFIXES=/x"]), /write \/x=NEW/);
});

for (const level of ["-O0", "-O2"]) {
  const name = `a breakpoint set through the source map is hit, at ${level}`;
  test(name, chromiumOnly("it needs the DevTools protocol"), async (t) => {
    const p = project(t, { "src/crashes.cpp": CRASHES, "page.html": "" });
    p.emcc(`src/crashes.cpp ${level} -gsource-map -sMODULARIZE -sINVOKE_RUN=0 -o a.js
      -sEXPORTED_RUNTIME_METHODS=callMain`);
    const { page } = await openPage(p, "page.html");
    const session = await page.context().newCDPSession(page);
    const parsed = new Promise((resolve) =>
      session.on("Debugger.scriptParsed", (script) => script.url.endsWith(".wasm") && resolve(script)),
    );
    await session.send("Debugger.enable");
    await page.addScriptTag({ url: "a.js" });
    await page.evaluate("Module().then((module) => void (window.program = module))");

    // As DevTools does: follow the URL that the engine found in the module.
    const { scriptId, url, sourceMapURL } = await parsed;
    const mapUrl = new URL(sourceMapURL, url);
    const map = new SourceMap(await (await fetch(mapUrl)).json());
    const placeAt = (offset) => map.findEntry(0, offset);
    let columnNumber = 0;
    const isWanted = ({ originalSource, originalLine }) =>
      originalSource == "src/crashes.cpp" && originalLine + 1 == lineOf("throw");
    while (!isWanted(placeAt(columnNumber))) assert.ok(++columnNumber < p.bytes("a.wasm").length);
    assert.equal(await (await fetch(new URL("src/crashes.cpp", mapUrl))).text(), CRASHES);

    const location = { scriptId, lineNumber: 0, columnNumber };
    const { breakpointId } = await session.send("Debugger.setBreakpoint", { location });
    const paused = once(session, "Debugger.paused");
    await page.evaluate("void setTimeout(() => program.callMain(['throw']))");
    const [{ hitBreakpoints, callFrames }] = await paused;
    assert.deepEqual(hitBreakpoints, [breakpointId]);
    assert.ok(isWanted(placeAt(callFrames[0].location.columnNumber)));
    const callers = callFrames.map((frame) => placeAt(frame.location.columnNumber).originalLine + 1);
    assert.ok(callers.includes(lineOf("main")));
    await session.send("Debugger.resume");
  });
}

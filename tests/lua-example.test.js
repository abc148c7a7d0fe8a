import assert from "node:assert/strict";
import path from "node:path";
import test from "node:test";
import { openPage } from "./support/browser.js";
import { REPOSITORY, project } from "./support/project.js";

test("unmodified Lua waits for lines from a page that stays responsive", async (t) => {
  const p = project(t);
  p.succeed(path.join(REPOSITORY, "examples/lua/build.sh"), ". -O0");
  const { page, logs } = await openPage(p, "index.html");
  /** @param {string} ending */
  const shows = (ending) =>
    page.waitForFunction((text) => document.querySelector("pre").textContent.endsWith(text), ending);
  /** @param {string} line */
  const send = async (line) => {
    await page.fill("input", line);
    await page.click("button");
  };

  await shows("PUC-Rio\n");
  await send("6 * 7");
  await shows("> 6 * 7\n42\n");

  await send("print 'name?' print(pcall(coroutine.wrap(function() error(io.read(), 0) end)))");
  await shows("name?\n");
  // Lua is now inside a read, on the page's own thread, and the page's clock goes on.
  const before = Number(await page.textContent("output"));
  await page.waitForFunction((time) => document.querySelector("output").value > time + 0.2, before);
  await send("Zoë");
  await shows("> Zoë\nfalse\tZoë\n");

  await send("os.exit(3)");
  await shows("Lua exited with status 3\n");
  assert.deepEqual(logs, []);
});

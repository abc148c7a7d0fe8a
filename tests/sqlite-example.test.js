import assert from "node:assert/strict";
import path from "node:path";
import test from "node:test";
import { openPage } from "./support/browser.js";
import { REPOSITORY, project } from "./support/project.js";

test("the SQLite example keeps its notes over a reload", async (t) => {
  const p = project(t);
  p.succeed(path.join(REPOSITORY, "examples/sqlite/build.sh"), ". -O0");
  const { page, logs } = await openPage(p, "index.html");
  const settled = async () => {
    await page.waitForFunction(() => !/ing$/.test(document.querySelector("#status").textContent));
    assert.equal(await page.textContent("#status"), "Saved");
    return page.locator("li").allTextContents();
  };

  assert.deepEqual(await settled(), []);
  for (const note of ["buy <b>crème</b> fraîche", "it's"]) {
    await page.fill("input", note);
    await page.click("button");
    await settled();
  }
  await page.reload();
  assert.deepEqual(await settled(), ["buy <b>crème</b> fraîche (words: 3)", "it's (words: 1)"]);
  assert.deepEqual(logs, []);
});

// IDBFS in Chromium. The functions given to `page.evaluate` run there.
/* global FS, IDBFS, MEMFS, Module, describe, store */

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import { openPage } from "./support/browser.js";
import { project } from "./support/project.js";

const FIXTURE = JSON.parse(
  fs.readFileSync(path.join(import.meta.dirname, "fixtures/idbfs-21.json"), "utf8"),
);

/** Each file below a directory, as text. */
function describeTree(folder = "/save") {
  return FS.readdir(folder)
    .slice(2)
    .sort()
    .flatMap((name) => {
      const path = `${folder}/${name}`;
      const { mode } = FS.lstat(path);
      if (FS.isLink(mode)) return `${path} -> ${FS.readlink(path)}`;
      if (FS.isDir(mode)) return [path, ...describe(path)];
      return `${path} = ${FS.readFile(path, { encoding: "utf8" })}`;
    });
}

/** Writes a database as a fixture describes it. */
function storeFixture({ name, version, store, records }) {
  const request = indexedDB.open(name, version);
  request.onupgradeneeded = () => {
    const files = request.result.createObjectStore(store);
    for (const [key, { timestamp, contents, ...rest }] of Object.entries(records)) {
      const bytes = contents && { contents: Uint8Array.from(contents) };
      files.put({ timestamp: new Date(timestamp), ...bytes, ...rest }, key);
    }
  };
  return new Promise((resolve) => (request.onsuccess = () => resolve(request.result.close())));
}

test("IDBFS", async (suite) => {
  const p = project(suite, {
    "index.html": `<meta charset="utf-8"><script>
        var Module = {}, ready = new Promise((resolve) => (Module.postRun = () => resolve()));
        var describe = ${describeTree}, store = ${storeFixture};
      </script><script src="library.js"></script>`,
  });
  p.emcc([
    ...[path.join(import.meta.dirname, "fs/library.c"), "-O2", "--no-entry", "-o", "library.js"],
    ...["-lidbfs.js", "-sFORCE_FILESYSTEM", "-sEXPORTED_RUNTIME_METHODS=stringToNewUTF8,HEAPU8"],
    "-sMAXIMUM_MEMORY=64MB",
  ]);
  const { page, logs } = await openPage(p, "index.html");

  const reload = async (options = {}) => {
    await page.reload();
    await page.evaluate("ready");
    await page.evaluate((options) => void FS.mount(IDBFS, options, FS.mkdir("/save")), options);
  };
  const reloadAndDescribe = async () => {
    await reload();
    return page.evaluate(() => FS.syncfs(true).then(() => describe()));
  };
  const check = (name, body) =>
    suite.test(name, async () => {
      await page.evaluate(async () => {
        await new Promise((resolve) => (indexedDB.deleteDatabase("/save").onsuccess = resolve));
      });
      await reload();
      await body();
      assert.deepEqual(logs, []);
    });

  await check("keeps files, links, modes and times over a reload", async () => {
    const error = await page.evaluate(() => {
      FS.chdir(FS.mkdir("/save/locked"));
      Module._create_latin1_name();
      FS.writeFile("file", "text");
      FS.utime("file", 5000, 5000);
      FS.chmod("file", 0o200);
      FS.chmod(".", 0o500);
      FS.symlink("locked/file", "/save/link");
      FS.mount(MEMFS, {}, FS.mkdir("/save/other"));
      FS.writeFile("/save/other/passing", "");
      return new Promise((resolve) => FS.syncfs(false, resolve));
    });
    assert.equal(error, null);
    await reload();
    const found = await page.evaluate(async () => {
      FS.writeFile("/save/unsaved", "");
      await FS.syncfs(true);
      const { mode, mtime } = FS.stat("/save/link");
      FS.chmod("/save/link", 0o600);
      return JSON.stringify([mode, +mtime, FS.stat("/save/locked").mode, ...describe()]);
    });
    assert.deepEqual(JSON.parse(found), [
      ...[0o100200, 5000, 0o40500, "/save/link -> locked/file", "/save/locked"],
      ...["/save/locked/caf\udce9 = ", "/save/locked/file = text"],
    ]);
  });

  await check("saves just what changed, also where times do not show it", async () => {
    const written = await page.evaluate(async () => {
      const write = (name, text) => (FS.writeFile(name, text), FS.utime(name, 0, 0));
      FS.chdir("/save");
      for (const name of ["a", "b", "c", "mapped", "same"]) write(name, name);
      const mapped = Module._map(Module.stringToNewUTF8("mapped"));
      await FS.syncfs(false);

      const keys = [];
      const { put } = IDBObjectStore.prototype;
      IDBObjectStore.prototype.put = function (file, key) {
        keys.push(key);
        return put.call(this, file, key);
      };
      write("a", "A");
      FS.rename("b", "c");
      Module.HEAPU8[mapped] = "M".charCodeAt(0);
      // The state at the time of asking counts.
      const saved = FS.syncfs(false);
      FS.unmount("/save");
      await saved;
      return keys.sort();
    });
    assert.deepEqual(written, ["/save/a", "/save/c", "/save/mapped"]);
    assert.deepEqual(await reloadAndDescribe(), [
      ...["/save/a = A", "/save/c = b", "/save/mapped = Mapped", "/save/same = same"],
    ]);
  });

  await check("leaves the earlier state whole when a save fails, and catches up", async () => {
    const outcome = await page.evaluate(async () => {
      FS.chdir("/save");
      for (const name of "abc") FS.writeFile(name, "old");
      await FS.syncfs(false);
      FS.unlink("a");
      for (const name of "bc") FS.writeFile(name, "new");
      const { put } = IDBObjectStore.prototype;
      IDBObjectStore.prototype.put = function (file, key) {
        if (key == "/save/c") throw new DOMException("full", "QuotaExceededError");
        return put.call(this, file, key);
      };
      const error = await new Promise((resolve) => FS.syncfs(resolve));
      IDBObjectStore.prototype.put = put;

      const other = document.body.appendChild(document.createElement("iframe"));
      await new Promise((onload) => Object.assign(other, { onload, src: "index.html" }));
      const seen = await other.contentWindow.eval(`ready
        .then(() => (FS.mount(IDBFS, {}, FS.mkdir("/save")), FS.syncfs(true)))
        .then(() => describe())`);
      await FS.syncfs(false);
      return [error.name, ...seen];
    });
    assert.deepEqual(outcome, ["QuotaExceededError", ...[..."abc"].map((n) => `/save/${n} = old`)]);
    assert.deepEqual(await reloadAndDescribe(), ["/save/b = new", "/save/c = new"]);
  });

  await check("holds one state or the other when the page goes during a save", async () => {
    const fill = (text) => {
      for (let index = 0; index < 200; index++) FS.writeFile(`/save/${index}`, text.repeat(20000));
      return void (globalThis.saved = FS.syncfs(false));
    };
    await page.evaluate(fill, "a");
    await page.evaluate("saved");
    await page.evaluate(fill, "b");
    const files = await reloadAndDescribe();
    assert.equal(files.length, 200);
    assert.equal(new Set(files.map((file) => file.split(" = ")[1])).size, 1);
  });

  await check("saves by itself with autoPersist", async () => {
    await reload({ autoPersist: true });
    for (const name of ["first", "second"]) {
      await page.evaluate((name) => {
        const { commit } = IDBTransaction.prototype;
        FS.writeFile("/tmp/source", name);
        Module._copy(...["/tmp/source", "/save/" + name].map(Module.stringToNewUTF8));
        return new Promise((resolve) => {
          IDBTransaction.prototype.commit = function () {
            this.addEventListener("complete", () => resolve());
            commit.call(this);
          };
        });
      }, name);
    }
    assert.deepEqual(await reloadAndDescribe(), ["/save/first = first", "/save/second = second"]);
  });

  await check("opens format 21, and keeps it when saving before loading", async () => {
    await page.evaluate((fixture) => store(fixture), FIXTURE);
    await page.evaluate(() => (FS.writeFile("/save/new", "n"), FS.syncfs(false)));
    assert.deepEqual(await reloadAndDescribe(), [
      ...["/save/empty = ", "/save/folder", "/save/folder/é.txt = hi"],
      ...["/save/link -> folder/é.txt", "/save/new = n"],
    ]);
    const { mode, mtime } = await page.evaluate(() => FS.stat("/save/folder"));
    assert.deepEqual([mode, +mtime], [0o40555, 2000]);
  });

  await check("writes everything again after its database was deleted", async () => {
    await page.evaluate(async () => {
      FS.writeFile("/save/file", "text");
      await FS.syncfs(false);
      await new Promise((resolve) => (indexedDB.deleteDatabase("/save").onsuccess = resolve));
      await FS.syncfs(false);
    });
    assert.deepEqual(await reloadAndDescribe(), ["/save/file = text"]);
  });

  const file = { timestamp: 0, mode: 0o100644, contents: [] };
  await check("restores a file whose directory is no longer stored", async () => {
    await page.evaluate((data) => store(data), { ...FIXTURE, records: { "/save/a/b/c": file } });
    assert.deepEqual(await reloadAndDescribe(), ["/save/a", "/save/a/b", "/save/a/b/c = "]);
  });

  for (const [name, change, message] of [
    ["a newer format", { version: 22 }, /format newer than 21/],
    ["a damaged record", { records: { "/save/../tmp/file": file } }, /tmp\/file .* is damaged/],
  ]) {
    await check(`refuses ${name}, and does not save over it`, async () => {
      await page.evaluate((fixture) => store(fixture), { ...FIXTURE, ...change });
      await assert.rejects(page.evaluate("FS.syncfs(true)"), message);
      await assert.rejects(page.evaluate("FS.syncfs(false)"), /failed to load/);
    });
  }
});

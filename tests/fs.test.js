// FS, and the mounts that need no browser.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import { pathToFileURL } from "node:url";
import { openPage, runInBrowser } from "./support/browser.js";
import { project } from "./support/project.js";

const LIBRARY = path.join(import.meta.dirname, "fs/library.c");
const TEXT = { encoding: "utf8" };

const failsWith = (errno, code, operation) =>
  assert.throws(operation, { name: "ErrnoError", errno, code });

test("FS", async (suite) => {
  const p = project(suite);
  p.emcc([
    ...[LIBRARY, "-O1", "--no-entry", "-lnodefs.js", "-sMAXIMUM_MEMORY=64MB", "-o", "library.mjs"],
    "-sEXPORTED_RUNTIME_METHODS=HEAPU8,PATH,stringToNewUTF8,stackSave",
    "-sEXPORTED_FUNCTIONS=_malloc",
  ]);
  const { default: create } = await import(pathToFileURL(p.path("library.mjs")));
  const check = (name, body, settings = {}) =>
    suite.test(name, async () => {
      const module = await create(settings);
      module.copy = (...paths) => module._copy(...paths.map(module.stringToNewUTF8));
      const stackPointer = module.stackSave();
      await body(module.FS, module);
      assert.equal(module.stackSave(), stackPointer);
    });

  await check("shares its files with C", (FS, { copy }) => {
    FS.mkdirTree("/a/é b");
    FS.mkdirTree("a/é b/");
    FS.writeFile("/a/é b/in", "text €\0");
    FS.chdir("/a/é b");
    assert.equal(copy("in", "../out"), 0);
    assert.equal(FS.cwd(), "/a/é b");
    assert.equal(FS.readFile("/a/out", TEXT), "text €\0");
    assert.deepEqual(FS.readdir("/a"), [".", "..", "é b", "out"]);
    FS.writeFile("in", Uint16Array.of(1, 0x302).subarray(1));
    FS.writeFile("in", [4], { flags: "a" });
    assert.deepEqual(FS.readFile("in"), Uint8Array.of(2, 3, 4));
  });

  await check("throws Emscripten's errno numbers", (FS) => {
    FS.writeFile("file", "");
    failsWith(44, "ENOENT", () => FS.readFile("absent"));
    failsWith(20, "EEXIST", () => FS.mkdir("tmp"));
    failsWith(20, "EEXIST", () => FS.mkdirTree("file/below"));
    failsWith(31, "EISDIR", () => FS.readFile("tmp"));
    failsWith(31, "EISDIR", () => FS.unlink("tmp"));
    failsWith(54, "ENOTDIR", () => FS.readdir("file"));
    failsWith(55, "ENOTEMPTY", () => FS.rmdir("home"));
    failsWith(37, "ENAMETOOLONG", () => FS.stat("x".repeat(1 << 21)));
    failsWith(28, "EINVAL", () => FS.unlink("file\0other"));
    failsWith(51, "ENOSPC", () => FS.writeFile("large", new Uint8Array(65 << 20)));
    assert.throws(() => FS.stat("absent"), FS.ErrnoError);
    assert.throws(() => FS.stat("absent"), /absent: No such file or directory/);
    assert.throws(() => FS.stat(), /needs a path/);
    assert.throws(() => FS.writeFile("file", 5), /needs a string/);
    assert.throws(() => FS.open("file", "q"), /no mode/);
    assert.throws(() => FS.readFile("file", { encoding: "hex" }), /no encoding/);
  });

  await check("reads and writes streams", (FS) => {
    const stream = FS.open("file", "w+");
    assert.equal(FS.write(stream, Buffer.from("..abcdef"), 2, 5), 5);
    assert.equal(FS.write(stream, Buffer.from("X"), 0, 1, 1), 1);
    assert.deepEqual([stream.position, FS.llseek(stream, -4, 2)], [5, 1]);
    const bytes = Buffer.from("------");
    assert.deepEqual([FS.read(stream, bytes, 1, 99), `${bytes}`], [4, "-Xcde-"]);
    FS.ftruncate(stream.fd, 2 ** 33);
    assert.equal(FS.fstat(stream.fd).size, 2 ** 33);
    FS.close(stream);
    FS.open("other", "w");
    failsWith(8, "EBADF", () => FS.write(stream, bytes, 0, 1));
  });

  await check("takes a large file in little more than its size", (FS) => {
    const bytes = Buffer.alloc(55 << 20, "0123456");
    FS.writeFile("large", bytes);
    assert.ok(bytes.equals(FS.readFile("large")));
  });

  await check("takes a view of the memory that grows under it", (FS, module) => {
    const size = 20 << 20;
    const address = module._malloc(size);
    FS.writeFile("large", module.HEAPU8.subarray(address, address + size).fill(7));
    assert.ok(Buffer.alloc(size, 7).equals(FS.readFile("large")));
  });

  await check("describes files", (FS) => {
    const folder = FS.mkdir("/a");
    FS.createDataFile(folder, "file", "\xe9", true, false);
    FS.symlink("file", "/a/link");
    FS.utime("/a/link", -1500, 2500);
    const { mode, size, atime, mtime } = FS.stat("/a/link");
    assert.deepEqual([mode, size, +atime, +mtime], [0o100555, 1, -1500, 2500]);
    assert.ok(FS.isFile(mode) && FS.isLink(FS.lstat("/a/link").mode) && FS.isDir(folder.mode));
    failsWith(2, "EACCES", () => FS.truncate("/a/file", 0));
    FS.chmod("/a/file", 0o600);
    FS.truncate("/a/file", 2);
    assert.deepEqual(folder.contents.file.contents, Uint8Array.of(0xe9, 0));

    assert.equal(FS.readlink("/a/link"), "file");
    assert.equal(FS.lookupPath("tmp/../a/link").path, "/a/link");
    assert.equal(FS.getPath(FS.lookupPath("a/link", { follow: true }).node), "/a/file");
    const summary = ({ exists, error, name, path, parentPath }) =>
      [exists, error, name, path, parentPath].join();
    assert.equal(summary(FS.analyzePath("/a/link")), "true,0,file,/a/file,/a");
    assert.equal(summary(FS.analyzePath("a/absent")), "false,44,absent,,/a");
    assert.equal(summary(FS.analyzePath("/b/absent")), "false,44,,,");
    assert.ok(FS.analyzePath("/").isRoot);
  });

  await check("reaches a name that is not UTF-8", (FS, module) => {
    FS.chdir(FS.mkdir("/é"));
    module._create_latin1_name();
    const [, , name] = FS.readdir(".");
    assert.equal(FS.lookupPath(name).path, "/é/" + name);
    FS.rename(name, "café");
    assert.deepEqual(FS.readdir("."), [".", "..", "café"]);
  });

  await check("has PATH", (FS, { PATH }) => {
    for (const text of ["/", "/a", "a", "a/b/", "/a//b/../c", "../../a", "/../a/.", "a/.."]) {
      assert.equal(PATH.normalize(text), path.normalize(text));
      assert.equal(PATH.dirname(text), path.dirname(text));
      assert.equal(PATH.basename(text), path.basename(text) || "/");
    }
  });

  const errors = [];
  await check(
    "lets JavaScript serve devices and lazy files",
    (FS, { copy }) => {
      const input = [1, 200];
      const output = [];
      FS.createDevice("/dev", "in", () => input.shift() ?? null);
      FS.createDevice("/dev", "out", null, (byte) => output.push(byte));
      assert.deepEqual([copy("/dev/in", "/dev/out"), output], [0, [1, 200]]);

      const events = [];
      FS.registerDevice(FS.makedev(64, 1), {
        open: (stream) => (stream.note = "mine"),
        close: (stream) => events.push(stream.note),
        read() {
          throw new FS.ErrnoError(6);
        },
      });
      FS.mkdev("/dev/busy", FS.makedev(64, 1));
      assert.deepEqual([copy("/dev/busy", "copy"), events], [6, ["mine"]]);
      assert.equal(FS.stat("/dev/busy").rdev, FS.makedev(64, 1));

      FS.createLazyFile("/", "lazy", p.path("late.txt"), true, false);
      assert.equal(copy("lazy", "copy"), 29);
      assert.match(errors.join(), /late\.txt/);
      p.write({ "late.txt": "late" });
      assert.deepEqual([copy("lazy", "copy"), FS.readFile("copy", TEXT)], [0, "late"]);
    },
    { printErr: (line) => errors.push(line) },
  );

  await check("covers a directory with MEMFS", async (FS) => {
    const { MEMFS } = FS.filesystems;
    FS.writeFile("/tmp/covered", "");
    FS.chdir("/tmp");
    FS.mount(MEMFS, {}, "/tmp");
    FS.mkdirTree("a/b");
    FS.mount(MEMFS, {}, "a/b");
    FS.writeFile("a/b/file", "kept open");
    const stream = FS.open("a/b/file", "r");
    assert.deepEqual(FS.readdir("/tmp"), [".", "..", "a"]);
    failsWith(10, "EBUSY", () => FS.mount(MEMFS, {}, "/tmp"));
    failsWith(10, "EBUSY", () => FS.mount(MEMFS, {}, "/"));
    failsWith(10, "EBUSY", () => FS.rmdir("a/b"));
    failsWith(54, "ENOTDIR", () => FS.mount(MEMFS, {}, "/dev/null"));
    failsWith(28, "EINVAL", () => FS.unmount("a"));
    assert.throws(() => FS.mount(FS.filesystems.IDBFS, {}, "/home"), /-lidbfs\.js/);
    assert.equal(await new Promise((resolve) => FS.syncfs(resolve)), null);

    FS.unmount("/tmp");
    assert.deepEqual(FS.readdir("."), [".", "..", "covered"]);
    assert.equal(FS.read(stream, new Uint8Array(99)), 9);
    // Unmounting gives the memory back.
    for (let round = 0; round < 4; round++) {
      FS.mount(MEMFS, {}, "/home");
      FS.writeFile(FS.createPath("/home", "a/b") + "/large", new Uint8Array(30 << 20));
      FS.unmount("/home");
    }
  });

  await check("shows one directory of the host with NODEFS", (FS, { NODEFS, copy }) => {
    p.write({ "shared/deep/in": "from the host", "private.txt": "" });
    fs.symlinkSync("../private.txt", p.path("shared/link"));
    FS.mkdir("/host");
    failsWith(44, "ENOENT", () => FS.mount(NODEFS, { root: p.path("absent") }, "/host"));
    failsWith(54, "ENOTDIR", () => FS.mount(NODEFS, { root: p.path("private.txt") }, "/host"));
    FS.mount(NODEFS, { root: p.path("shared") }, "/host");
    FS.chdir("/host/deep");
    assert.deepEqual([FS.cwd(), copy("in", "../out")], ["/host/deep", 0]);
    assert.equal(p.read("shared/out"), "from the host");
    assert.deepEqual(FS.readdir("..").sort(), [".", "..", "deep", "link", "out"]);
    assert.deepEqual(FS.readdir("../.."), FS.readdir("/"));
    failsWith(44, "ENOENT", () => FS.stat("/host/link"));
    failsWith(75, "EXDEV", () => FS.rename("in", "/tmp/in"));

    const stream = FS.open("in", "r");
    FS.chdir("/");
    FS.unmount("/host");
    assert.deepEqual([FS.readdir("/host"), FS.read(stream, new Uint8Array(99))], [[".", ".."], 13]);
    FS.close(stream);
    assert.ok(p.exists("shared/deep/in"));
    FS.mount(NODEFS, { root: "/" }, "/host");
    assert.equal(FS.readFile("/host" + p.path("shared/out"), TEXT), "from the host");
  });
});

const CAT = `#include <stdio.h>
  int main(void) {
    FILE* file = fopen("/in", "r");
    for (int byte; (byte = getc(file)) != EOF;) putchar(byte);
    fputs("written", fopen("/out", "w"));
  }`;

test("naming FS in JavaScript links it, for use from preRun until after the exit", async (t) => {
  const p = project(t, {
    "cat.c": CAT,
    "note.txt": "fetched\n",
    "pre.js": `Module.preRun = () => FS.createPreloadedFile("/", "in", "note.txt", true, true);
      Module.onExit = () => out(FS.readFile("/out", { encoding: "utf8" }));`,
    "post.js": `try { FS.cwd(); } catch (error) { out(error.message); }`,
  });
  p.emcc("cat.c -O2 --pre-js pre.js --post-js post.js -sEXIT_RUNTIME -sHOST_FILES_ON_REQUEST");
  const lines = ["FS was used before the program loaded; wait for preRun", "fetched", "written"];
  assert.equal(p.output("a.out.js", { env: { KILN_HOST_FILES: "1" } }), lines.join("\n") + "\n");
  assert.deepEqual((await runInBrowser(p, "a.out.js")).stdout, lines);
});

test("a shell file that names FS gets it, without the mounts that it does not name", async (t) => {
  const p = project(t, {
    "cat.c": CAT,
    "shell.html": `<script>var Module = {
        preRun: () => FS.writeFile("/in", "from the page"),
        print: (line) => (document.title = line),
      };</script>{{{ SCRIPT }}}`,
  });
  p.emcc("cat.c --shell-file shell.html -o page.html");
  const { page } = await openPage(p, "page.html");
  await page.waitForFunction("document.title");
  assert.equal(await page.title(), "from the page");
  assert.doesNotMatch(p.read("page.js"), /indexedDB|FileReaderSync|symlinkSync/);
});

test("a worker reads Blobs through WORKERFS, and lazy files", async (t) => {
  const p = project(t, {
    "cat.c": CAT,
    "note.txt": "lazy",
    "pre.js": `Module.preRun = () => {
      const files = [new File(["a file"], "a.txt", { lastModified: 5000 })];
      const blobs = [{ name: "deep/b", data: new Blob(["x".repeat(20000), "\\nend"]) }];
      FS.mount(WORKERFS, { files, blobs }, "/tmp");
      FS.symlink("/tmp/deep/b", "/in");
      FS.createLazyFile("/", "lazy", "note.txt");
      const text = { encoding: "utf8" };
      const time = +FS.stat("/tmp/a.txt").mtime;
      out([FS.readFile("/tmp/a.txt", text), time, FS.readFile("lazy", text)].join());
    };`,
  });
  p.emcc("cat.c --pre-js pre.js");
  const { stdout } = await runInBrowser(p, "a.out.js", "worker");
  assert.deepEqual(stdout, ["a file,5000,lazy", "x".repeat(20000), "end"]);
});

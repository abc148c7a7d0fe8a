// How files reach a program: --preload-file, --embed-file and the host's own.

import assert from "node:assert/strict";
import fs from "node:fs";
import test from "node:test";
import { pathToFileURL } from "node:url";
import { runHarness } from "./support/browser.js";
import { project } from "./support/project.js";

/** Prints every file outside the initial tree, with its contents. */
const LIST = `#define _GNU_SOURCE
  #include <ftw.h>
  #include <stdio.h>
  #include <string.h>
  static int show(const char* path, const struct stat* status, int kind, struct FTW* where) {
    if (!where->level || !strncmp(path, "/dev", 4) || !strncmp(path, "/home", 5)) return 0;
    char text[64] = "";
    if (kind == FTW_F) fread(text, 1, sizeof text - 1, fopen(path, "r"));
    if (strcmp(path, "/tmp")) printf("%s%s%s\\n", path, kind == FTW_F ? "=" : "/", text);
    return 0;
  }
  int main(void) { return nftw("/", show, 9, FTW_PHYS); }`;

const CAT = `#include <stdio.h>
  #include <stdlib.h>
  int main(int argc, char** argv) {
    FILE* file = fopen(argv[1], "r");
    if (!file) return perror(argv[1]), 1;
    for (int byte; (byte = getc(file)) != EOF;) putchar(byte);
    printf(" %s", getenv("GREETING") ? getenv("GREETING") : "unset");
  }`;

for (const flag of ["--preload-file", "--embed-file"]) {
  test(`${flag} places files and directories`, (t) => {
    const p = project(t, {
      "list.c": LIST,
      "assets/a.txt": "A",
      "assets/deep/é \"b\".txt": "B",
      "assets/deep/skip.tmp": "",
      "assets/keep.tmp": "K",
      "me@home": "M",
    });
    fs.mkdirSync(p.path("assets/empty"));
    const files = ["assets", "me@@home@/x/y@@z", "assets/a.txt@tmp/", "assets/keep.tmp@/tmp/a.txt"];
    p.emcc([
      ...["list.c", "-O2", "--exclude-file", "*.tmp", "--exclude-file=!*keep*"],
      ...files.flatMap((file) => [flag, file]),
    ]);
    assert.equal(p.exists("a.out.data"), flag == "--preload-file");
    assert.deepEqual(p.output("a.out.js").trim().split("\n").sort(), [
      ...["/assets/", "/assets/a.txt=A", "/assets/deep/", '/assets/deep/é "b".txt=B'],
      ...["/assets/empty/", "/assets/keep.tmp=K", "/tmp/a.txt=A", "/x/", "/x/y@z=M"],
    ]);
  });

  test(`the files of ${flag} are there for constructors, and can be changed`, (t) => {
    const p = project(t, {
      "main.c": `#include <fcntl.h>
        #include <stdio.h>
        #include <unistd.h>
        static void show(const char* name) {
          char text[16] = "";
          printf("%zd:%s ", read(open(name, O_RDONLY), text, 15), text);
        }
        __attribute__((constructor(101))) static void early(void) { show("a"); }
        int main(void) {
          pwrite(open("a", O_WRONLY), "X", 1, 2);
          truncate("b", 2);
          truncate("b", 4);
          show("a"), show("b"), show("c");
        }`,
      text: "01234",
    });
    p.emcc(`main.c ${flag} text@a ${flag} text@b ${flag} text@c`);
    assert.equal(p.output("a.out.js"), "5:01234 5:01X34 4:01 5:01234 ");
  });
}

test("preloaded files take none of the program's memory", (t) => {
  const p = project(t, {
    "main.c": `#include <stdio.h>
      int main(void) {
        FILE* file = fopen("large", "r");
        return fseek(file, -1, SEEK_END) || getc(file) != 7 || ftell(file) != 20 << 20;
      }`,
    large: Buffer.alloc(20 << 20, 7),
  });
  p.emcc("main.c --preload-file large -sINITIAL_MEMORY=4MB -sALLOW_MEMORY_GROWTH=0");
  p.output("a.out.js");
});

test("a page loads its package over HTTP and from disk", async (t) => {
  const p = project(t, { "list.c": LIST, "note.txt": "hello" });
  p.emcc(["list.c", "--preload-file", "note.txt", "-o", "my page.html"]);
  for (const url of ["my page.html", pathToFileURL(p.path("my page.html")).href]) {
    assert.equal((await runHarness(p, url)).stdout, "/note.txt=hello\n");
  }
});

test("a package of format 1 stays readable", (t) => {
  const p = project(t, { "list.c": LIST, "note.txt": "hello" });
  p.emcc("list.c --preload-file note.txt");
  fs.copyFileSync(new URL("fixtures/package-1.data", import.meta.url), p.path("a.out.data"));
  assert.equal(p.output("a.out.js"), "/folder/\n/folder/empty=\n/folder/é.txt=stored\n");
});

test("a package that is missing, cut off or of another format is refused", (t) => {
  const p = project(t, { "list.c": LIST, "note.txt": "hello" });
  p.emcc("list.c --preload-file note.txt");
  const whole = p.bytes("a.out.data");
  /** @type {(offset: number, byte: number) => Buffer} */
  const changed = (offset, byte) => Buffer.from(whole).fill(byte, offset, offset + 1);
  /** @type {[Buffer | undefined, RegExp][]} */
  const cases = [
    [whole.subarray(0, -1), /a\.out\.data: it has 53 of its 54 bytes/],
    [changed(8, 2), /it has format 2 and this program reads format 1/],
    [Buffer.from("<html>Not found, but with status 200</html>"), /it is not a package/],
    [changed(24, 99), /package of files is damaged/],
    [undefined, /cannot load .*a\.out\.data/],
  ];
  for (const [contents, message] of cases) {
    if (contents) p.write({ "a.out.data": contents });
    else fs.rmSync(p.path("a.out.data"));
    const { status, stdout, stderr } = p.node("a.out.js");
    assert.ok(status && !stdout);
    assert.match(stderr, message);
  }
});

test("mistakes in naming files are explained", (t) => {
  const p = project(t, { "list.c": LIST, "folder/file": "" });
  fs.symlinkSync(".", p.path("folder/again"));
  for (const [flags, message] of Object.entries({
    "--preload-file absent": /no such file or directory: 'absent'/,
    "--embed-file ..": /outside the working directory[^]*\.\.@\/data/,
    "--preload-file folder": /'folder\/again' links to a directory that holds it/,
    "--preload-file list.c@/a --preload-file list.c@/a/b": /\/a would be both a file and a dir/,
    "--preload-file list.c -sNODERAWFS": /-sNODERAWFS hides the files of --preload-file/,
    "--embed-file list.c -sFILESYSTEM=0": /--embed-file needs the file system/,
    "-sNODERAWFS -sENVIRONMENT=web": /needs Node/,
  })) {
    assert.match(p.emccError(`list.c ${flags}`), message);
  }
  assert.deepEqual(p.list(), ["folder", "list.c"]);
});

test("the host's files and variables are hidden unless asked for", (t) => {
  const p = project(t, { "cat.c": CAT, "note.txt": "text" });
  const plain = { env: { GREETING: "hi" } };
  const asking = { env: { GREETING: "hi", KILN_HOST_FILES: "1" } };
  const hidden = "note.txt: No such file or directory\n";

  p.emcc("cat.c");
  assert.equal(p.node("a.out.js note.txt", asking).stderr, hidden);
  p.emcc("cat.c -sNODERAWFS");
  assert.equal(p.output("a.out.js note.txt", plain), "text hi");
  p.emcc("cat.c -sHOST_FILES_ON_REQUEST");
  assert.equal(p.node("a.out.js note.txt", plain).stderr, hidden);
  assert.equal(p.output("a.out.js note.txt", asking), "text hi");
});

test("HOST_FILES_ON_REQUEST adds nothing to a program without files", (t) => {
  const p = project(t, { "hello.c": `int puts(const char*); int main(void) { puts("hi"); }` });
  const [without, withSetting] = ["", "-sHOST_FILES_ON_REQUEST"].map((flag) => {
    p.emcc(`hello.c -O2 ${flag}`);
    return p.bytes("a.out.js").length + p.bytes("a.out.wasm").length;
  });
  assert.equal(withSetting, without);
});

test("-sFILESYSTEM=0 leaves the file system out, and opening fails", (t) => {
  const p = project(t, { "cat.c": CAT });
  p.emcc("cat.c -sFILESYSTEM=0 -g2");
  assert.equal(p.node("a.out.js /dev/null").stderr, "/dev/null: Function not implemented\n");
  assert.ok(!p.read("a.out.wasm").includes("__fs_new_node"));
});

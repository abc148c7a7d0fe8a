// The routines that replace musl's, in each of their variants.

import assert from "node:assert/strict";
import path from "node:path";
import test from "node:test";
import { assertSameAsNative } from "./support/native.js";
import { program } from "./support/programs.js";
import { project } from "./support/project.js";

/** @param {string} name */
const property = (name) => path.join(import.meta.dirname, `libc/${name}_property.c`);

for (const name of ["strings", "qsort"]) {
  for (const flags of ["-O1", "-O1 -mno-simd128", "-Os"]) {
    test(`${name} agree with a model at ${flags}`, (t) => {
      const p = project(t);
      p.emcc([...flags.split(" "), "-fno-builtin", property(name), "-o", "a.js"]);
      assert.equal(p.output("a.js"), "");
    });
  }
}

for (const flags of ["-O2", "-O3 -flto"]) {
  test(`copies in loops are expanded, and right, at ${flags}`, (t) => {
    const p = project(t);
    const source = [...flags.split(" "), path.join(import.meta.dirname, "libc/short_copies.c")];
    assert.match(p.emcc([...source, "-S", "-emit-llvm", "-o-"]).stdout, /store <32 x i8>/);
    p.emcc([...source, "-o", "a.js"]);
    assert.equal(p.output("a.js"), "");
  });
}

test("random numbers parse as they do natively", (t) => {
  assertSameAsNative(project(t), property("numbers"), ["-O1", "-Os"]);
});

test("numbers parse right where hosts differ", (t) => {
  const source = `
    static char tie[17000];
    int main(void) {
      assert(strtol("2147483648", NULL, 10) == LONG_MAX && errno == ERANGE);
      errno = 0;
      assert(strtol("-2147483648", NULL, 10) == LONG_MIN && !errno);
      assert(strtoul("-1", NULL, 10) == ULONG_MAX && !errno);
      assert(strtoul("-4294967296", NULL, 10) == ULONG_MAX && errno == ERANGE);
      assert(strtol("1", NULL, 37) == 0 && errno == EINVAL);
      assert(strtold("1.2e4932", NULL) == INFINITY && strtold("3e-4966", NULL) == 0);
      assert(strtold("0x1.ffffffffffffffffffffffffffff8p0", NULL) == 2);
      assert(strtold("0x1.00000000000000000000000000008p0", NULL) == 1);
      // The longest number that there is, and then more digits than are kept.
      sprintf(tie, "%.16900Lf", 2 * LDBL_MIN - LDBL_TRUE_MIN);
      memset(tie + 16800, '9', 100);
      assert(strtold(tie, NULL) == 2 * LDBL_MIN - LDBL_TRUE_MIN);

      unsigned number;
      float real;
      char letter;
      assert(sscanf("0x1f 12345", "%i %3f%c", &number, &real, &letter) == 3);
      assert(number == 31 && real == 123 && letter == '4');
      assert(sscanf("1e+x", "%f", &real) == 0 && sscanf("-", "%u", &number) == 0);
    }`;
  const headers = "assert.h errno.h float.h limits.h math.h stdio.h stdlib.h string.h";
  assert.equal(program(t, "c", headers, source).output("a.js"), "");
});

test("the copies that the compiler makes link without libc", (t) => {
  const p = project(t, {
    "a.c": "struct big { char bytes[999]; }; void copy(struct big* a, struct big* b) { *a = *b; }",
  });
  p.emcc("-c a.c");
  p.emcc("-nostdlib --no-entry -sEXPORTED_FUNCTIONS=_copy a.o -o a.wasm");
  assert.deepEqual(WebAssembly.Module.imports(new WebAssembly.Module(p.bytes("a.wasm"))), []);
});

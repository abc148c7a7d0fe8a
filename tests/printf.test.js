import assert from "node:assert/strict";
import path from "node:path";
import test from "node:test";
import { assertSameAsNative } from "./support/native.js";
import { project } from "./support/project.js";

const PROPERTY = path.join(import.meta.dirname, "libc/printf_property.c");

test("random formats and values print as they do natively", (t) => {
  assertSameAsNative(project(t), PROPERTY, ["-O1", "-Os"], (index) => [`${index + 1}`]);
});

/** Arguments of snprintf after the buffer, and what it must write, or the errno it must set. */
const CASES = [
  [`"%2$s %1$d %2$s", 7, "x"`, "x 7 x"],
  [`"%3$Lg %4$d %2$*1$lld %5$.*1$f", 3, 8LL, 1.5L, 9, 0.25`, "1.5 9   8 0.250"],
  [`"%*d|%-*d|%*d|%.*d|%.*d", 3, 1, 3, 2, -3, 3, 3, 4, -1, 5`, "  1|2  |3  |004|5"],
  [`"%lld %jd %zu %td", LLONG_MIN, (intmax_t)-1, SIZE_MAX, (ptrdiff_t)-2`,
    "-9223372036854775808 -1 4294967295 -2"],
  [`"%" PRIdPTR " %" PRIx64, (intptr_t)-1, UINT64_MAX`, "-1 ffffffffffffffff"],
  [`"%p %5c|%-2c|100%%", (void*)0x1234, 'a', 'b'`, "0x1234     a|b |100%"],
  [`"%s %.2s", (char*)0, (char[]){'a', 'b'}`, "(null) ab"],
  [`"%5ls|%.3ls|%lc", L"é", L"éé", 0x20ac`, "   é|é|€"],
  [`"%#g %#.3g %#.0f %#.0e", 999999.5, 1.0, 2.0, 3.0`, "1.00000e+06 1.00 2. 3.e+00"],
  [`"%.2147483647g %.0f %.0f %.0f", 0.5, 0.5, 1.5, 1e-300`, "0.5 0 2 0"],
  [`"%.36Lg %Lg %Lg", 1 / 3.0L, LDBL_MAX, LDBL_TRUE_MIN`,
    "0.333333333333333333333333333333333317 1.18973e+4932 6.47518e-4966"],
  [`"%La %.1La %a", 1 + LDBL_EPSILON, 1.96875L, 5e-324`,
    "0x1.0000000000000000000000000001p+0 0x2.0p+0 0x1p-1074"],
  [`"%f %05F %+e", NAN, INFINITY, -INFINITY`, "nan   INF -inf"],
  [`(errno = ENOENT, "%m")`, "No such file or directory"],
  [`"%y"`, "Invalid argument"],
  [`"cut short %"`, "Invalid argument"],
  [`"%65$d"`, "Invalid argument"],
  [`"%lc", 0xd800`, "Illegal byte sequence"],
];

for (const flags of ["-O0", "-Oz -flto"]) {
  test(`%m brings the error texts, and nothing else does, at ${flags}`, (t) => {
    const p = project(t, {
      "a.cpp": `#include <cerrno>
        #include <cstdio>
        #include <string>
        int main(int, char** argv) { errno = ENOENT; printf(FORMAT, std::string(*argv).empty()); }`,
    });
    p.emcc(`a.cpp ${flags} -DFORMAT="%d%%|%.7m"`);
    assert.equal(p.output("a.out.js"), "0%|No such");
    p.emcc(`a.cpp ${flags} -DFORMAT="%d%%m"`);
    assert.equal(p.output("a.out.js"), "0%m");
    assert.ok(!p.bytes("a.out.wasm").includes("No such file"));
  });
}

test("numbered arguments, wide text, extremes and bad formats", (t) => {
  const p = project(t, {
    "a.c": `
      ${["errno", "float", "inttypes", "limits", "locale", "math", "stddef", "stdio", "string"]
        .map((header) => `#include <${header}.h>`)
        .join("\n")}
      char text[200];
      #define SHOW(...) puts(snprintf(text, sizeof text, __VA_ARGS__) < 0 ? strerror(errno) : text)
      int main(void) {
        setlocale(LC_ALL, "C.UTF-8");
        ${CASES.map(([call]) => `SHOW(${call});`).join("\n")}
      }`,
  });
  p.emcc("-w a.c -o a.js");
  assert.deepEqual(p.output("a.js").split("\n"), [...CASES.map(([, text]) => text), ""]);
});

test("snprintf cuts its output short and still counts it", (t) => {
  const p = project(t, {
    "a.c": `
      #include <stdio.h>
      int main(void) {
        char text[] = "........";
        signed char narrow[2] = {0, 9};
        long long wide = -1;
        int whole = snprintf(text, 4, "ab%hhn%-2000s%lln", narrow, "cdef", &wide);
        int measured = snprintf(NULL, 0, "%d", 12345);
        printf("%s %s %d %d %d %d %lld\\n", text, text + 4, whole, measured, narrow[0], narrow[1], wide);
      }`,
  });
  p.emcc("a.c -o a.js");
  assert.equal(p.output("a.js"), "abc .... 2002 5 2 9 2002\n");
});

test("a program that prints no floating-point number links no code for it", (t) => {
  const p = project(t, {
    "a.c": `
      #include <stdio.h>
      int main(int argc, char** argv) {
        char text[32];
        sprintf(text, FORMAT, VALUE);
        fprintf(stdout, "%s " FORMAT " ", text, VALUE);
        printf(FORMAT "\\n", VALUE);
      }`,
  });
  p.emcc(["-O2", '-DFORMAT="%d"', "-DVALUE=argc", "a.c", "-o", "int.js"]);
  p.emcc(["-O2", '-DFORMAT="%g"', "-DVALUE=argc/2.", "a.c", "-o", "double.js"]);
  assert.equal(p.output("int.js"), "1 1 1\n");
  assert.equal(p.output("double.js"), "0.5 0.5 0.5\n");
  assert.ok(p.bytes("int.wasm").length + 1000 < p.bytes("double.wasm").length);
});

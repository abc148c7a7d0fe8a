import assert from "node:assert/strict";
import { test } from "node:test";
import { upstreamSource } from "./suites/sources.js";
import { project } from "./support/project.js";

test("each level of x86 intrinsics defines its macros and computes as x86 does", (t) => {
  const folder = project(t, {
    "x86.c": `#include <immintrin.h>
      #include <emmintrin.h>
      #include <stdio.h>
      int main(int argc, char** argv) {
        float* f = _mm_malloc(16, 16);
        _mm_store_ps(f, _mm_sqrt_ps(_mm_set_ps(16, 9, 4, argc)));
        __m128i bytes = _mm_adds_epu8(_mm_set1_epi8(200), _mm_set1_epi8(99 + argc));
        printf("%g %g %x", f[0], f[3], _mm_movemask_epi8(bytes));
      #if __SSE4_2__ && __SSE4_1__ && __SSSE3__ && __SSE3__
        printf(" %x", _mm_crc32_u8(0, argc));
      #endif
      #if __AVX2__ && __AVX__
        printf(" %d", _mm256_extract_epi32(_mm256_mullo_epi32(_mm256_set1_epi32(-7), _mm256_set1_epi32(argc + 5)), 7));
      #endif
      }`,
  });
  for (const [flag, expected] of [["-msse2", ""], ["-msse4", " f26b8303"], ["-mavx2", " f26b8303 -42"]]) {
    assert.equal(folder.emcc(`x86.c -O1 -Wall ${flag} -o x86.js`).stderr, "");
    assert.equal(folder.output("x86.js"), "1 4 ffff" + expected);
  }
  assert.match(folder.emccError("-c x86.c"), /'immintrin.h' file not found/);
});

test("NEON intrinsics work in C++", (t) => {
  const folder = project(t, {
    "arm.cpp": `#if __ARM_NEON && __ARM_NEON__
      #include <arm_neon.h>
      #endif
      #include <cstdio>
      int main(int argc, char**) {
        std::printf("%d", vgetq_lane_s16(vqaddq_s16(vdupq_n_s16(32767), vdupq_n_s16(argc)), 3));
      }`,
  });
  folder.emcc("arm.cpp -mfpu=neon -o arm.js");
  assert.equal(folder.output("arm.js"), "32767");
  assert.match(folder.emccError("-c arm.cpp -mfpu=vfp"), /neon/);
});

test("xxHash's SSE2, AVX2 and NEON paths give the hashes of its scalar one", (t) => {
  const folder = project(t, {
    "hash.c": `#define XXH_INLINE_ALL
      #define XXH_NO_VZIP_HACK // Inline assembly.
      #include <stdio.h>
      #include <xxhash.h>
      int main(void) {
        static unsigned char data[5000];
        for (int i = 0; i < 5000; i++) data[i] = i * i >> 3;
        printf("%d", XXH_VECTOR);
        for (int size = 250; size < 5000; size += 777) printf(" %llx", XXH3_64bits_withSeed(data, size, size));
      }`,
  });
  const [scalar, ...others] = ["-DXXH_VECTOR=0", "-msse2", "-mavx2", "-mfpu=neon"].map((flag) => {
    folder.emcc(["hash.c", "-O1", `-I${upstreamSource("xxhash")}`, flag, "-o", "hash.js"]);
    return folder.output("hash.js").split(" ");
  });
  assert.deepEqual([scalar, ...others].map(([path]) => path), ["0", "1", "2", "4"]);
  for (const other of others) assert.deepEqual(other.slice(1), scalar.slice(1));
});

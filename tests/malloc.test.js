import assert from "node:assert/strict";
import path from "node:path";
import test from "node:test";
import { project } from "./support/project.js";

const PROPERTY = path.join(import.meta.dirname, "libc/malloc_property.c");
const REUSE = `
  #include <stdio.h>
  #include <stdlib.h>
  int main(void) {
    void* first = malloc(10);
    free(first);
    puts(malloc(10) == first ? "reused" : "new");
  }`;

for (const allocator of [[], ["-sMALLOC=emmalloc"]]) {
  const name = allocator[0] ?? "the default allocator";

  test(`${name}: random operations keep every block whole and the heap compact`, (t) => {
    const p = project(t);
    p.emcc(["-O1", "-fno-builtin", ...allocator, PROPERTY, "-o", "a.js"]);
    for (const args of [["1"], ["2"], ["3", "with foreign sbrk"]]) {
      const [peak, heap] = p.output(["a.js", ...args]).split(" ").map(Number);
      assert.ok(heap < 1.6 * peak, `seed ${args}: a heap of ${heap} for ${peak} live bytes`);
    }
  });

  test(`${name}: returns NULL only at the real limit, and recovers`, (t) => {
    const p = project(t, {
      "a.c": `
        #include <assert.h>
        #include <errno.h>
        #include <stdint.h>
        #include <stdlib.h>
        #include <unistd.h>
        int main(void) {
          void* block = malloc(1);
          void* aligned;
          assert(!malloc(SIZE_MAX) && errno == ENOMEM);
          assert(!calloc(0x10000, 0x10001) && !realloc(block, SIZE_MAX - 3));
          assert(!aligned_alloc(1U << 31, 1) && !aligned_alloc(64, SIZE_MAX - 64));
          assert(posix_memalign(&aligned, 24, 1) == EINVAL);
          free(block);

          void** list = NULL;
          for (void** node; (node = malloc(100)); list = node) *node = list;
          assert((uintptr_t)sbrk(0) == 32 << 20);
          for (void** next; list; list = next) next = *list, free(list);

          // Only growing in place can get this far.
          char* buffer = NULL;
          for (size_t size = 1 << 20; size <= 30 << 20; size += 1 << 20) {
            assert((buffer = realloc(buffer, size)));
          }
        }`,
    });
    p.emcc([...allocator, "-sMAXIMUM_MEMORY=32MB", "a.c", "-o", "a.js"]);
    assert.equal(p.output("a.js"), "");
  });
}

test("-sMALLOC=bump keeps every block whole, and never reuses one", (t) => {
  const p = project(t, { "a.c": REUSE });
  p.emcc(["-O1", "-fno-builtin", "-sMALLOC=bump", "-DSTEPS=20000", PROPERTY, "-o", "b.js"]);
  assert.match(p.output(["b.js", "1", "with foreign sbrk"]), /^\d+ \d+\n$/);
  p.emcc("-sMALLOC=bump a.c -o a.js");
  assert.equal(p.output("a.js"), "new\n");
});

test("-sMALLOC=mimalloc keeps every block whole, and reuses even the largest", (t) => {
  const p = project(t, {
    "a.c": `
      #include <assert.h>
      #include <errno.h>
      #include <stdlib.h>
      int mi_is_in_heap_region(const void*);
      int main(void) {
        assert(mi_is_in_heap_region(malloc(1)));
        for (int round = 0; round < 100; round++) {
          void* block = malloc((20 + round % 30) << 20);
          assert(block);
          free(block);
        }
        assert(!malloc(200 << 20) && errno == ENOMEM);
      }`,
  });
  p.emcc(["-O1", "-fno-builtin", "-sMALLOC=mimalloc", PROPERTY, "-o", "b.js"]);
  assert.match(p.output(["b.js", "1", "with foreign sbrk"]), /^\d+ \d+\n$/);
  p.emcc("-sMALLOC=mimalloc -sMAXIMUM_MEMORY=128MB a.c -o a.js");
  assert.equal(p.output("a.js"), "");
});

test("-Os and -Oz pick the tiny allocator unless another is named", (t) => {
  const p = project(t, { "a.c": REUSE });
  const build = (/** @type {string} */ flags) => {
    p.emcc(`-fno-builtin ${flags} a.c -o a.js`);
    assert.equal(p.output("a.js"), "reused\n");
    return p.bytes("a.wasm");
  };
  const small = build("-Oz");
  assert.deepEqual(small, build("-Oz -sMALLOC=tiny"));
  assert.ok(small.length < build("-Oz -sMALLOC=default").length);
  assert.match(p.emccError("-sMALLOC=none a.c -o a.js"), /malloc/);
});

test("the heap works above 2 GB", (t) => {
  const p = project(t, {
    "a.c": `
      #include <stdio.h>
      #include <stdlib.h>
      int main(void) {
        int gigabytes = 0;
        while (malloc(1 << 30)) gigabytes++;
        char* high = malloc(1 << 20);
        sprintf(high, "%d %d", gigabytes, (unsigned long)high >> 30 == 3);
        puts(high);
      }`,
  });
  p.emcc("-sMAXIMUM_MEMORY=4GB a.c -o a.js");
  assert.equal(p.output("a.js"), "3 1\n");
});

test("-sABORTING_MALLOC stops the program and names the size", (t) => {
  const p = project(t, { "a.c": "#include <stdlib.h>\nint main(void) { return !malloc(40000000); }" });
  p.emcc("-sABORTING_MALLOC -sMAXIMUM_MEMORY=32MB a.c -o a.js");
  assert.match(p.node("a.js").stderr, /out of memory: cannot allocate 40000000 bytes/);
});

test("a program's own malloc serves the libraries too", (t) => {
  const p = project(t, {
    "a.cpp": `
      #include <cstdio>
      #include <cstdlib>
      #include <cstring>
      alignas(8) static char pool[1 << 16];
      static size_t used, frees;
      extern "C" void* malloc(size_t size) { return pool + (used += (size + 7) & ~7) - ((size + 7) & ~7); }
      extern "C" void free(void*) { frees++; }
      static int is_ours(const void* p) { return p >= pool && p < pool + sizeof pool; }
      int main() {
        printf("%d %d %d ", is_ours(strdup("x")), is_ours(calloc(2, 2)), is_ours(new int));
        try { throw 1; } catch (int& thrown) { printf("%d ", is_ours(&thrown)); }
        printf("%zu\\n", frees);
      }`,
  });
  p.emcc("a.cpp -o a.js");
  assert.equal(p.output("a.js"), "1 1 1 1 1\n");
});

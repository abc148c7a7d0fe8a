// Compresses on three threads, and checks that the text comes back.
#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <zstd.h>

#include "../../bench/real/corpus.h"

enum { SIZE = 16 << 20 };

int main(void) {
  unsigned char* const text = malloc(SIZE);
  unsigned char* const packed = malloc(SIZE);
  unsigned char* const unpacked = malloc(SIZE);
  write_corpus(text, SIZE);
  ZSTD_CCtx* const context = ZSTD_createCCtx();
  // A library without threads refuses this.
  assert(!ZSTD_isError(ZSTD_CCtx_setParameter(context, ZSTD_c_nbWorkers, 3)));
  assert(!ZSTD_isError(ZSTD_CCtx_setParameter(context, ZSTD_c_jobSize, 1 << 20)));
  const size_t size = ZSTD_compress2(context, packed, SIZE, text, SIZE);
  assert(size < SIZE / 2 && ZSTD_decompress(unpacked, SIZE, packed, size) == SIZE);
  assert(!memcmp(text, unpacked, SIZE));
  ZSTD_freeCCtx(context);
  puts("done");
}

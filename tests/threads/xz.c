// Compresses and decompresses on three threads, and checks that the text comes back.
#include <assert.h>
#include <lzma.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "../../bench/real/corpus.h"

enum { SIZE = 4 << 20 };

static size_t convert(lzma_ret (*start)(lzma_stream*, const lzma_mt*), const uint8_t* from,
                      size_t size, uint8_t* to) {
  const lzma_mt options = {.threads = 3,
                           .block_size = SIZE / 16,
                           .preset = 1,
                           .check = LZMA_CHECK_CRC64,
                           .memlimit_threading = UINT64_MAX,
                           .memlimit_stop = UINT64_MAX};
  lzma_stream stream = {.next_in = from, .avail_in = size, .next_out = to, .avail_out = SIZE};
  lzma_ret result = start(&stream, &options);
  while (result == LZMA_OK) result = lzma_code(&stream, LZMA_FINISH);
  assert(result == LZMA_STREAM_END);
  lzma_end(&stream);
  return stream.next_out - to;
}

int main(void) {
  uint8_t* const text = malloc(SIZE);
  uint8_t* const packed = malloc(SIZE);
  uint8_t* const unpacked = malloc(SIZE);
  write_corpus(text, SIZE);
  const size_t size = convert(lzma_stream_encoder_mt, text, SIZE, packed);
  assert(size < SIZE / 2 && convert(lzma_stream_decoder_mt, packed, size, unpacked) == SIZE);
  assert(!memcmp(text, unpacked, SIZE));
  puts("done");
}

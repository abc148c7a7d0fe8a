// Compresses text at three levels, in files of 1 MB, and decompresses each several times.
#include <stdio.h>
#include <string.h>
#include <zstd.h>

#include "corpus.h"

enum { kSize = 1 << 20, kFiles = 12 };

int main(void) {
  static unsigned char corpus[kFiles * kSize], packed[kSize], unpacked[kSize];
  write_corpus(corpus, sizeof corpus);
  for (int level = 1; level <= 9; level *= 3) {
    for (const unsigned char* text = corpus; text < corpus + sizeof corpus; text += kSize) {
      const size_t packed_size = ZSTD_compress(packed, kSize, text, kSize, level);
      if (ZSTD_isError(packed_size)) return 1;
      for (int round = 0; round < 4; round++) {
        if (ZSTD_decompress(unpacked, kSize, packed, packed_size) != kSize) return 1;
        if (memcmp(text, unpacked, kSize) != 0) return 1;
      }
    }
    printf("level %d comes back whole\n", level);
  }
}

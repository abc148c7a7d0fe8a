// Compresses text at three levels, and decompresses each result several times.
#include <stdio.h>
#include <string.h>
#include <zlib.h>

#include "corpus.h"

enum { kSize = 4 << 20 };

int main(void) {
  static unsigned char text[kSize], packed[kSize], unpacked[kSize];
  write_corpus(text, kSize);
  for (int level = 1; level <= 9; level += 4) {
    uLongf packed_size = kSize;
    if (compress2(packed, &packed_size, text, kSize, level) != Z_OK) return 1;
    for (int round = 0; round < 8; round++) {
      uLongf size = kSize;
      if (uncompress(unpacked, &size, packed, packed_size) != Z_OK) return 1;
      if (memcmp(text, unpacked, kSize) != 0) return 1;
    }
    printf("%d %lu %lx\n", level, packed_size, crc32(0, packed, packed_size));
  }
}

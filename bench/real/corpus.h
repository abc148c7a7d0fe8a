// Text to compress: lines of made-up words, a few of them common, and numbers.
#pragma once

#include <stddef.h>

#include "../random.h"

static void write_corpus(unsigned char* text, size_t size) {
  enum { kWords = 4096, kLongest = 12 };
  static unsigned char words[kWords][kLongest + 1];
  for (int i = 0; i < kWords; i++) {
    const unsigned length = 2 + next_random() % (kLongest - 1);
    const char* const letters =
        i % 16 ? "eeettaaooiinnsshrdlcumwfgypbvkxz" : "01234567890123456789.,-:/0011200";
    for (unsigned j = 0; j < length; j++) words[i][j] = letters[next_random() % 32];
  }
  for (size_t used = 0; used < size;) {
    const uint32_t random = next_random();
    const unsigned char* word = words[(random % kWords) >> (random >> 29)];
    while (*word && used < size) text[used++] = *word++;
    if (used < size) text[used++] = random % 11 ? ' ' : '\n';
  }
}

// Measures, searches, compares and copies strings of up to 500 bytes.
#include <stdio.h>
#include <string.h>

#include "../random.h"

enum { kCount = 256, kLongest = 500 };

int main(void) {
  static char texts[kCount][kLongest + 1];
  static char copy[kLongest + 1];
  for (int i = 0; i < kCount; i++) {
    const uint32_t length = 1 + next_random() % kLongest;
    for (uint32_t j = 0; j < length; j++) texts[i][j] = (char)('a' + j % 23);
    texts[i][length - 1] = 'z';
  }
  size_t sum = 0;
  for (int step = 0; step < 2000000; step++) {
    const char* text = texts[next_random() % kCount];
    const size_t length = strlen(text);
    memcpy(copy, text, length + 1);
    sum += (size_t)(strchr(copy, 'z') - copy);
    sum += strcmp(copy, texts[step % kCount]) > 0;
    sum += memcmp(copy, texts[(step + 1) % kCount], length) < 0;
  }
  printf("%zu\n", sum);
}

// Copies, moves and clears records of up to 48 bytes whose sizes are not known in advance.
#include <stdio.h>
#include <string.h>

#include "../random.h"

enum { kSize = 1 << 14, kRecords = 512, kLongest = 48 };

static unsigned char source[kSize + kLongest];
static unsigned char packed[kRecords * kLongest + 1];
static struct {
  unsigned start, size;
} records[kRecords];

__attribute__((noinline)) static unsigned pack(void) {
  unsigned char* next = packed;
  for (int i = 0; i < kRecords; i++) {
    const unsigned size = records[i].size;
    memcpy(next, source + records[i].start, size);
    if (i % 4 == 0) memmove(next + 1, next, size);
    if (i % 4 == 1) memset(next, i, size / 2);
    next += size;
  }
  return packed[next_random() % (next - packed)];
}

int main(void) {
  for (int i = 0; i < kSize; i++) source[i] = (unsigned char)next_random();
  for (int i = 0; i < kRecords; i++) {
    records[i].start = next_random() % kSize;
    records[i].size = 1 + next_random() % kLongest;
  }
  unsigned sum = 0;
  for (int round = 0; round < 80000; round++) sum += pack();
  printf("%u\n", sum);
}

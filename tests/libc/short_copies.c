// The copies and fills that the compiler expands in loops: each size, at each overlap.
#include <assert.h>
#include <string.h>

enum { SIZE = 256, LONGEST = 70, SOURCE = 80 };

static unsigned char bytes[SIZE], other[SIZE];

static void reset(void) {
  for (int i = 0; i < SIZE; i++) {
    bytes[i] = (unsigned char)i;
    other[i] = (unsigned char)~i;
  }
}

// Only the range has changed, to bytes that go from `first` in steps of `step`.
static void check(unsigned start, unsigned size, int first, int step) {
  for (unsigned i = 0; i < SIZE; i++) {
    assert(bytes[i] == (unsigned char)(i - start < size ? first + (step * (i - start)) : i));
  }
  reset();
}

// Only a loop without other calls is expanded. The compiler cannot know that it runs once.
static volatile int rounds = 1;
#define IN_A_LOOP(call) \
  for (int round = 0; round < rounds; round++) call

int main(void) {
  reset();
  for (unsigned to = 0; to <= 2 * SOURCE; to++) {
    for (volatile unsigned size = 0; size <= LONGEST; size++) {
      IN_A_LOOP(memmove(bytes + to, bytes + SOURCE, size));
      check(to, size, SOURCE, 1);
      IN_A_LOOP(memcpy(bytes + to, other + SOURCE, size));
      check(to, size, ~SOURCE, -1);
      IN_A_LOOP(memset(bytes + to, (int)to + 0x1234, size));
      check(to, size, (int)to + 0x34, 0);
    }
  }
}

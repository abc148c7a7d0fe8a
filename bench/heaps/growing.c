// Many buffers grow by realloc in turns, among small objects, and now and then one starts again.
#include <stdio.h>
#include <stdlib.h>

#include "../random.h"

enum { kBuffers = 2000, kNotes = 50000, kLargest = 200000 };

int main(void) {
  static struct {
    char* bytes;
    size_t size;
  } buffers[kBuffers];
  static void* notes[kNotes];
  unsigned grown = 0;
  for (int step = 0; step < 400000; step++) {
    const unsigned index = next_random() % kBuffers;
    size_t size = buffers[index].size;
    if (size > kLargest || next_random() % 40 == 0) {
      free(buffers[index].bytes);
      buffers[index].bytes = NULL;
      size = 0;
    }
    buffers[index].size = size + size / 2 + 16;
    char* const larger = realloc(buffers[index].bytes, buffers[index].size);
    if (!larger) return 1;
    buffers[index].bytes = larger;
    grown++;

    void** note = &notes[next_random() % kNotes];
    free(*note);
    *note = malloc(8 + next_random() % 120);
  }
  printf("%u\n", grown);
}

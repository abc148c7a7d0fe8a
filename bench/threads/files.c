// A thread that writes small files, reads them back and removes them.
#include "timed.h"

static void* use_files(void* index) {
  static char block[4096];
  uintptr_t total = 0;
  for (int round = 0; round < 1000; round++) {
    FILE* const file = fopen("/tmp/scratch", "w+");
    for (int i = 0; i < 16; i++) fwrite(block, 1, sizeof block, file);
    fseek(file, 0, SEEK_SET);
    for (size_t count; (count = fread(block, 1, sizeof block, file));) total += count;
    fclose(file);
    remove("/tmp/scratch");
  }
  return (void*)total;
}

int main(void) { time_threads(1, use_files); }

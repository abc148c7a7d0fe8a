// A stream's `lockcount` has its lowest bit set if these took the lock, and counts the nested calls
// in the rest. stdio itself may hold the lock when a stream's own functions come here.
#include "stdio_impl.h"
#include "thread.h"

enum { TAKEN = 1, NESTED = 2 };

void flockfile(FILE* file) {
  const int step = __acquire(&file->lock) ? TAKEN : NESTED;
  file->lockcount += step;
}

int ftrylockfile(FILE* file) {
  if (!__try_acquire(&file->lock)) {
    if (!__is_held(&file->lock)) return -1;
    file->lockcount += NESTED;
  } else {
    file->lockcount = TAKEN;
  }
  return 0;
}

void funlockfile(FILE* file) {
  if (file->lockcount == TAKEN) {
    file->lockcount = 0;
    __release(&file->lock);
  } else {
    file->lockcount -= NESTED;
  }
}

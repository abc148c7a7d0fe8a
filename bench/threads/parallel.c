// The Mandelbrot set, whose rows the threads take in turn.
#include <stdatomic.h>

#include "timed.h"

enum { kSide = 1500, kMostSteps = 500 };

__attribute__((noinline)) static uintptr_t steps_in_row(int row) {
  uintptr_t total = 0;
  for (int column = 0; column < kSide; column++) {
    const double real = 3.0 * column / kSide - 2;
    const double imaginary = 3.0 * row / kSide - 1.5;
    double x = 0;
    double y = 0;
    for (int step = 0; step < kMostSteps && x * x + y * y < 4; step++, total++) {
      const double next = x * x - y * y + real;
      y = 2 * x * y + imaginary;
      x = next;
    }
  }
  return total;
}

static void* draw(void* index) {
  static atomic_int next_row;
  uintptr_t total = 0;
  for (int row; (row = next_row++) < kSide;) total += steps_in_row(row);
  return (void*)total;
}

#ifndef THREADS
#define THREADS 2
#endif

int main(void) { time_threads(THREADS, draw); }

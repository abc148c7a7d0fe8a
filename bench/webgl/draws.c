// Prints on stderr the nanoseconds that a call takes, over the quicker half of many frames.

#include <stdlib.h>

#include "scene.h"

// A frame fits the browser's queue of commands, so its time leaves out the drawing itself.
enum { FRAMES = 60, COUNTED = FRAMES / 2, DRAWS = 3000, CALLS_PER_DRAW = 3 };

static int compare(const void* a, const void* b) {
  return (*(const double*)a > *(const double*)b) - (*(const double*)a < *(const double*)b);
}

int main(void) {
  set_scene();
  double times[FRAMES];
  for (int frame = 0; frame < FRAMES; frame++) {
    const double start = emscripten_get_now();
    for (int i = 0; i < DRAWS; i++) {
      matrix[12] = (float)i * 1e-6F;
      // Two vertices cost the page the same, and spare a software renderer minutes of work.
      draw(i == 0 ? 3 : 2);
    }
    times[frame] = emscripten_get_now() - start;
    print_centre();
  }
  qsort(times, FRAMES, sizeof *times, compare);
  double total = 0;
  for (int frame = 0; frame < COUNTED; frame++) total += times[frame];
  fprintf(stderr, "%f\n", total * 1e6 / (COUNTED * DRAWS * CALLS_PER_DRAW));
}

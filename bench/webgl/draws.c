// Prints on stderr the nanoseconds that a call takes, in the quickest of many frames.

#include "scene.h"

// A frame fits the browser's queue of commands, so its time leaves out the drawing itself.
enum { FRAMES = 40, DRAWS = 4000, CALLS_PER_DRAW = 3 };

int main(void) {
  set_scene();
  double best = 1e9;
  for (int frame = 0; frame < FRAMES; frame++) {
    const double start = emscripten_get_now();
    for (int i = 0; i < DRAWS; i++) {
      matrix[12] = (float)i * 1e-6F;
      draw();
    }
    const double time = emscripten_get_now() - start;
    if (time < best) best = time;
    print_centre();
  }
  fprintf(stderr, "%f\n", best * 1e6 / (DRAWS * CALLS_PER_DRAW));
}

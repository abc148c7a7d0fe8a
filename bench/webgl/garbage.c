// Prints on stderr the bytes that JavaScript allocates in a frame, averaged over those frames in
// which nothing was collected. Chromium needs --enable-precise-memory-info.

#include "frame.h"

enum { WARMING_FRAMES = 100, FRAMES = 50 };

static int heap_size(void) { return EM_ASM_INT(return performance.memory.usedJSHeapSize); }

int main(void) {
  set_frame_scene();
  double total = 0;
  int counted = 0;
  for (int frame = -WARMING_FRAMES; frame < FRAMES; frame++) {
    const int before = heap_size();
    draw_frame();
    const int after = heap_size();
    const int cost_of_asking = heap_size() - after;
    if (frame >= 0 && after >= before && cost_of_asking >= 0) {
      total += after - before - cost_of_asking;
      counted++;
    }
    print_centre();
  }
  fprintf(stderr, "%f\n", total / counted);
}

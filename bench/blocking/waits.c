// Waits from some depth, as a game's loop does. Prints to stderr what one wait costs, in ns.
#include <emscripten.h>
#include <stdio.h>

#ifdef AWAITS
enum { DEPTH = 10, COUNT = 200000 };
#else
enum { DEPTH = 10, COUNT = 1000 };
#endif

EM_ASYNC_JS(int, answer, (void), { return 1; })

static int wait_once(void) {
#ifdef AWAITS
  return answer();
#else
  emscripten_sleep(0);
  return 1;
#endif
}

// NOLINTNEXTLINE(misc-no-recursion)
[[gnu::noinline]] static int descend(int depth) {
  volatile int level = depth;
  return depth > 0 ? descend(depth - 1) + level : wait_once();
}

int main(void) {
  const double start = emscripten_get_now();
  int total = 0;
  for (int count = 0; count < COUNT; count++) total += descend(DEPTH);
  (void)fprintf(stderr, "%f\n", (emscripten_get_now() - start) * 1e6 / COUNT);
  printf("%d\n", total);
}

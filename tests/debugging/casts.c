// Calls functions through pointers of other types, as old C does.
#include <assert.h>
#include <emscripten.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

static int seen;

static void no_arguments(void) { seen = 1; }
static void one(int a) { seen = a; }
static int three(int a, int b, int c) { return (a * 100) + (b * 10) + c; }
static double scale(double x, float by) { return x * by; }
static int64_t wide(int64_t x) { return x + ((int64_t)1 << 40); }
static int last_of_many(int a, int b, int c, int d, int e, int f, int g, int h, int i, int j, int k,
                        int l, int m, int n, int o, int p, int q, int r) {
  return a + b + c + d + e + f + g + h + i + j + k + l + m + n + o + p + q + (r * 1000);
}
static int compare(const int* a, const int* b, void* context) {
  return *a - *b + (context != NULL);
}
static int at_exit(int unused) { return unused + puts("exit"); }
static int on_timer(void) { return puts("timer"); }

// Hides from the optimiser where a pointer leads.
static void* hidden(void* pointer) {
  void* volatile copy = pointer;
  return copy;
}

#define AS(type, function) ((type)hidden(function))

EMSCRIPTEN_KEEPALIVE double call_added(void* pointer) {
  AS(void (*)(void), pointer)();
  return (double)AS(int64_t (*)(int64_t, int, double), pointer)(3, 4, 5) +
         AS(int (*)(int, int), pointer)(5, 6);
}

int main(void) {
  AS(void (*)(int, double), no_arguments)(5, 6);
  assert(seen == 1);
  assert(AS(int (*)(int, int), one)(7, 8) == 0 && seen == 7);
  assert(AS(int (*)(int, int, int), three)(1, 2, 3) == 123);
  assert(AS(int (*)(int), three)(4) == 400);
  assert(AS(int64_t (*)(int64_t, int), three)(4, 5) == 450);
  assert(AS(double (*)(double, float, int), scale)(1.5, 3, 9) == 4.5);
  assert(AS(int (*)(int), wide)(9) == 9);
  assert(AS(int64_t (*)(int64_t, float), wide)(1, 2) == ((int64_t)1 << 40) + 1);
  assert(AS(int (*)(int, int), last_of_many)(1, 2) == 3);

  int numbers[] = {3, 1, 2};
  qsort(numbers, 3, sizeof *numbers, AS(int (*)(const void*, const void*), compare));
  assert(numbers[0] == 1 && numbers[2] == 3);
  atexit(AS(void (*)(void), at_exit));
  emscripten_async_call(AS(void (*)(void*), on_timer), NULL, 1);
}

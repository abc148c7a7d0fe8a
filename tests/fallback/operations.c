// Prints a digest of each of wasm's operations over edge cases and seeded values, and of accesses
// to memory at every alignment. The fallback has to print what wasm does.
#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { ROUNDS = 600 };

static uint64_t state = 1;
static uint64_t digest;

static uint64_t next(void) {
  state = state * 6364136223846793005U + 1442695040888963407U;
  return state ^ state >> 29;
}

// Often a few bits only, which is where rounding and carries go wrong.
static uint64_t integer(void) {
  uint64_t value = 0;
  for (uint64_t bits = next() % 4; bits > 0; bits--) value |= 1ULL << next() % 64;
  if (next() % 4 == 0) value |= (value >> 24) | 1;
  if (next() % 4 == 0) value = next() >> next() % 64;
  return next() % 2 ? value : -value;
}

static double real(void) {
  static const double edges[] = {0,      0.5,    1.5,    2.5,    0x1p31, 0x1p31 - 1, 0x1p32 - 1,
                                 0x1p32, 0x1p52, 0x1p63, 0x1p64, 1e300,  INFINITY,   NAN};
  const double value = next() % 2 ? edges[next() % (sizeof edges / sizeof *edges)]
                                  : (double)integer() / (double)(1 << next() % 4);
  return next() % 2 ? value : -value;
}

static void add(uint64_t bits) { digest = (digest ^ bits ^ bits >> 32) * 1099511628211U; }

static uint64_t bits_of(double value) {
  uint64_t bits = 1;
  if (!isnan(value)) memcpy(&bits, &value, sizeof bits);
  return bits;
}

#define CHECK(expression)                                    \
  for (int round = 0; round < ROUNDS; round++) {             \
    volatile uint64_t first = integer(), second = integer(); \
    volatile double x = real(), y = real();                  \
    volatile float f = (float)real(), g = (float)real();     \
    const uint64_t a = first, b = second;                    \
    (void)a, (void)b, (void)x, (void)y, (void)f, (void)g;    \
    add((uint64_t)(expression));                             \
  }                                                          \
  printf("%s %llx\n", #expression, digest), digest = 0

static void check_conversions(void) {
  CHECK(__builtin_wasm_trunc_saturate_s_i32_f32(f));
  CHECK(__builtin_wasm_trunc_saturate_u_i32_f32(f));
  CHECK(__builtin_wasm_trunc_saturate_s_i32_f64(x));
  CHECK(__builtin_wasm_trunc_saturate_u_i32_f64(x));
  CHECK(__builtin_wasm_trunc_saturate_s_i64_f32(f));
  CHECK(__builtin_wasm_trunc_saturate_u_i64_f32(f));
  CHECK(__builtin_wasm_trunc_saturate_s_i64_f64(x));
  CHECK(__builtin_wasm_trunc_saturate_u_i64_f64(x));
  CHECK(fabsf(f) < 0x1p63F ? __builtin_wasm_trunc_s_i64_f32(f) : 0);
  CHECK(bits_of((float)a));
  CHECK(bits_of((float)(int64_t)a));
  CHECK(bits_of((double)a) + 3 * bits_of((double)(int64_t)b));
  CHECK(bits_of((float)(uint32_t)a) + 3 * bits_of((float)(int32_t)b));
  CHECK((int8_t)a + (int16_t)b + (int64_t)(int32_t)a);
}

static void check_arithmetic(void) {
  CHECK(a * b + (a - b));
  CHECK(b ? a / b + 3 * (a % b) : 0);
  CHECK(b && b != -1ULL ? (int64_t)a / (int64_t)b + 3 * (uint64_t)((int64_t)a % (int64_t)b) : 0);
  CHECK((uint32_t)b ? (uint32_t)a / (uint32_t)b + (uint32_t)a % (uint32_t)b : 0);
  CHECK((int32_t)b > 0 ? (int32_t)a / (int32_t)b ^ (int32_t)a % (int32_t)b : 0);
  CHECK((a << b % 64) + 3 * (a >> b % 64) + 5 * (uint64_t)((int64_t)a >> b % 64));
  CHECK(__builtin_rotateleft64(a, b) + 3 * __builtin_rotateright64(a, b));
  CHECK(__builtin_rotateleft32(a, b) + 3 * __builtin_rotateright32(a, b));
  CHECK(__builtin_clzg(a, 64) + 128 * __builtin_ctzg(a, 64) + 16384 * __builtin_popcountg(a));
  CHECK((a < b) + 2 * ((int64_t)a < (int64_t)b) + 4 * ((int32_t)a <= (int32_t)b));
  CHECK(bits_of(rint(x)) + 3 * bits_of(rintf(f)));
  CHECK(bits_of(trunc(x)) + 3 * bits_of(floorf(f)) + 5 * bits_of(ceil(y)));
  CHECK(bits_of(__builtin_wasm_min_f64(x, y)) + 3 * bits_of(__builtin_wasm_max_f32(f, g)));
  CHECK(bits_of(f * g + f / g) + 3 * bits_of(sqrtf(f)));
  CHECK(isnan(y) ? 0 : bits_of(copysign(x, y)));
  CHECK((x < y) + 2 * !(x >= y) + 4 * (f != g));
}

static _Alignas(8) unsigned char bytes[32];

#define ACCESS(type, offset) (*(volatile type*)(bytes + (offset)))

static void check_alignment(void) {
  CHECK((ACCESS(uint64_t, b % 8) = a, ACCESS(uint32_t, 3) + ACCESS(int16_t, a % 8)));
  CHECK((ACCESS(uint32_t, 5) = a, ACCESS(uint16_t, b % 8) = b, ACCESS(uint64_t, a % 8)));
  CHECK((ACCESS(double, a % 8) = (double)b, ACCESS(uint64_t, 0) + bits_of(ACCESS(double, a % 8))));
  CHECK((ACCESS(float, 1) = (float)b, ACCESS(uint64_t, 0) + bits_of(ACCESS(float, 1))));
}

static void check_wrapping(void) {
  CHECK((ACCESS(uint32_t, 0) = b, (double)(int32_t)((uint32_t)a + ACCESS(uint32_t, 0)) < 0));
  CHECK((ACCESS(uint32_t, 0) = (uint32_t)a * 3 - ACCESS(uint32_t, 0), ACCESS(uint32_t, 0)));
  CHECK(bits_of((int32_t)((uint32_t)a >> b % 32)) + bits_of((int32_t)((uint32_t)a << b % 32)));
}

static void check_growth(void) {
  int blocks = 0;
  for (char* volatile block; (block = malloc(5 << 20)); blocks++) block[(5 << 20) - 1] = 1;
  printf("%d blocks\n", blocks);
}

[[gnu::noinline]] static int overflow(void) {
  volatile char frame[2 << 20];
  frame[next() % 8] = 0;
  return 0;
}

int main(void) {
  check_conversions();
  check_arithmetic();
  check_alignment();
  check_wrapping();
  check_growth();
  (void)fflush(stdout);
  return overflow();
}

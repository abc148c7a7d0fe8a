// Each line with a comment does something undefined, which is reported in those words.
#include <limits.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

volatile int most = INT_MAX, least = INT_MIN, zero, one = 1, sink;
volatile int64_t most64 = INT64_MAX;
volatile __int128 large = (__int128)1 << 126;
volatile _BitInt(37) odd = -68719476735;
volatile unsigned no_bits;
volatile float huge = 1e20F;
volatile long double huger = -1e30L;
char* volatile nothing;
_Alignas(8) char bytes[16];
char* volatile unaligned = bytes + 1;

__attribute__((nonnull)) static void take(int count, const char* text) { (void)count, (void)text; }

__attribute__((returns_nonnull)) static char* give(void) {
  return nothing;  // null pointer returned from function
}

static void arithmetic(void) {
  sink = most + one;  // signed integer overflow: 2147483647 + 1 cannot be represented in type 'int'
  sink = least - one;        // overflow: -2147483648 - 1 cannot
  most64 = most64 * 2;       // overflow: 9223372036854775807 * 2 cannot
  large = large * -3;        // overflow: 85070591730234615865843651857942052864 * -3 cannot
  odd = odd + odd;           // overflow: -68719476735 + -68719476735 cannot
  sink = -least;             // negation of -2147483648 cannot be represented in type 'int'
  sink = one << (one + 31);  // shift exponent 32 is too large for 32-bit type 'int'
  sink = one >> -one;        // shift exponent -1 is negative
  sink = least << one;       // left shift of negative value -2147483648
  sink = most << one;        // left shift of 2147483647 by 1 places
  sink = (int)huge;          // 1e+20 is outside the range of representable values of type 'int'
  sink = (int)huger;         // -1e+30 is outside the range
  sink = __builtin_ctz(no_bits);  // passing zero to __builtin_ctz()
  no_bits = no_bits - 1;          // unsigned integer overflow: 0 - 1
  bytes[0] = most;  // of value 2147483647 (32-bit, signed) to type 'char' changed the value to -1
}

static void memory(void) {
  int pair[2][2] = {{0}};
  sink = pair[0][one + one];  // index 2 out of bounds for type 'int[2]'
  sink = *(int*)nothing;      // load of null pointer of type 'int'
  *(int*)unaligned = 1;       // for type 'int', which requires 4 byte alignment
  nothing = nothing + one;    // applying non-zero offset 1 to null pointer
  nothing = NULL;
  take(0, nothing);  // null pointer passed as argument 2
  give();
  nothing = __builtin_assume_aligned(unaligned, 8);  // assumption of 8 byte alignment
  bool flag;
  memset(&flag, one + one, 1);
  sink = flag;      // load of value 2, which is not a valid value for type 'bool'
  char none[zero];  // array bound evaluates to non-positive value 0
  (void)none;
}

int main(void) {
  arithmetic();
  memory();
  // A place reports only once.
  arithmetic();
  puts("survived");
  return one / zero;  // division by zero
}

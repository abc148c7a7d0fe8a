// The conversions that wasm2js gets wrong at the edges of their ranges. driver/fallback puts a call
// of one of these in place of each such instruction, so they use none themselves.
#include <stdint.h>

#define TWO_TO_THE_31 0x1p31
#define TWO_TO_THE_32 0x1p32
#define TWO_TO_THE_63 0x1p63
#define TWO_TO_THE_64 0x1p64

int32_t __kiln_i32_from_f64(double value) {
  if (value > -TWO_TO_THE_31 && value < TWO_TO_THE_31) return __builtin_wasm_trunc_s_i32_f64(value);
  return value > 0 ? INT32_MAX : value < 0 ? INT32_MIN : 0;
}

uint32_t __kiln_u32_from_f64(double value) {
  if (value >= TWO_TO_THE_32) return UINT32_MAX;
  return value > 0 ? __builtin_wasm_trunc_u_i32_f64(value) : 0;
}

uint64_t __kiln_u64_from_f64(double value) {
  if (value >= TWO_TO_THE_64) return UINT64_MAX;
  const uint32_t high = __kiln_u32_from_f64(value / TWO_TO_THE_32);
  return (uint64_t)high << 32 | __kiln_u32_from_f64(value - high * TWO_TO_THE_32);
}

int64_t __kiln_i64_from_f64(double value) {
  if (__builtin_fabs(value) >= TWO_TO_THE_63) return value > 0 ? INT64_MAX : INT64_MIN;
  const int64_t magnitude = (int64_t)__kiln_u64_from_f64(__builtin_fabs(value));
  return value < 0 ? -magnitude : magnitude;
}

int32_t __kiln_i32_from_f32(float value) { return __kiln_i32_from_f64(value); }
uint32_t __kiln_u32_from_f32(float value) { return __kiln_u32_from_f64(value); }
int64_t __kiln_i64_from_f32(float value) { return __kiln_i64_from_f64(value); }
uint64_t __kiln_u64_from_f32(float value) { return __kiln_u64_from_f64(value); }

// Going through a double rounds twice. So the bits that a double has no room for become one bit
// that it has, which is still too low for a float.
float __kiln_f32_from_u64(uint64_t value) {
  const uint32_t high = value >> 32;
  uint32_t low = value;
  if (high >> 21 && low & 0x7ff) low = (low & ~0x7ffU) | 0x800;
  return (float)(high * TWO_TO_THE_32 + low);
}

float __kiln_f32_from_i64(int64_t value) {
  return value < 0 ? -__kiln_f32_from_u64(-(uint64_t)value) : __kiln_f32_from_u64(value);
}

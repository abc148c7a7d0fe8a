#include "big_integer.h"

#include "variant.h"

void __multiply_and_add(struct big_integer* number, uint32_t factor, uint32_t addend) {
  uint64_t carry = addend;
  uint32_t* limb = number->limbs;
  for (int left = number->size; left; left--, carry >>= LIMB_BITS) {
    carry += (uint64_t)*limb * factor;
    *limb++ = (uint32_t)carry;
  }
  *limb = (uint32_t)carry;
  number->size += carry != 0;
}

uint32_t __divide(struct big_integer* number, uint32_t divisor) {
  uint64_t rest = 0;
  for (int i = number->size; i--;) {
    const uint64_t dividend = rest << LIMB_BITS | number->limbs[i];
    const uint64_t quotient = dividend / divisor;
    number->limbs[i] = (uint32_t)quotient;
    rest = dividend - quotient * divisor;
  }
  trim(number);
  return (uint32_t)rest;
}

static void shift_limbs(struct big_integer* number, int count) {
  if (count > 0) {
    for (int i = number->size + count; i--;) number->limbs[i] = limb_at(number, i - count);
  } else {
    for (int i = 0; i < number->size; i++) {
      number->inexact |= i < -count && number->limbs[i];
      number->limbs[i] = limb_at(number, i - count);
    }
  }
  number->size = number->size && number->size + count > 0 ? number->size + count : 0;
}

static uint32_t power_of(unsigned base, int power) {
  static const uint32_t fives[] = {1,       5,        25,        125,       625,
                                   3125,    15625,    78125,     390625,    1953125,
                                   9765625, 48828125, 244140625, 1220703125};
  if (FOR_SPEED) return base == 2 ? 1U << power : fives[power];
  uint32_t product = 1;
  while (power--) product *= base;
  return product;
}

void __scale(struct big_integer* number, unsigned base, int power) {
  if (FOR_SPEED && base == 2 && power / LIMB_BITS) {
    shift_limbs(number, power / LIMB_BITS);
    power %= LIMB_BITS;
  }
  // The greatest power that fits in a limb.
  const int step = base == 2 ? 31 : 13;
  for (int left = power < 0 ? -power : power; left > 0; left -= step) {
    const uint32_t factor = power_of(base, left < step ? left : step);
    if (power > 0) {
      __multiply_and_add(number, factor, 0);
    } else if (__divide(number, factor)) {
      number->inexact = true;
    }
  }
}

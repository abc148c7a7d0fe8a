// The checks of arithmetic, conversions and indices.
#include <stdio.h>
#include <string.h>

#include "report.h"

enum { INTEGER_TYPE, FLOAT_TYPE, BIT_INT_TYPE };

struct one_type {
  struct location where;
  const struct type* type;
};

struct two_types {
  struct location where;
  const struct type* first;
  const struct type* second;
};

struct conversion {
  struct two_types types;
  uint8_t kind;
  uint32_t bitfield_width;
};

struct text {
  char characters[48];
};

static bool is_signed(const struct type* type) {
  return type->kind != FLOAT_TYPE && (type->details & 1);
}

static const char* sign_name(const struct type* type) {
  return is_signed(type) ? "signed" : "unsigned";
}

static unsigned stored_width(const struct type* type) {
  return type->kind == FLOAT_TYPE ? type->details : 1U << (type->details >> 1);
}

static unsigned width(const struct type* type) {
  if (type->kind != BIT_INT_TYPE) return stored_width(type);
  uint32_t bits;
  memcpy(&bits, type->name + strlen(type->name) + 1, sizeof bits);
  return bits;
}

static const void* bytes_of(const struct type* type, const value_handle* value) {
  return stored_width(type) <= 8 * sizeof *value ? value : (const void*)*value;
}

// Only the lowest 128 bits of a wider one.
static __int128 to_integer(const struct type* type, value_handle value) {
  const unsigned bits = width(type) < 128 ? width(type) : 128;
  unsigned __int128 number = 0;
  memcpy(&number, bytes_of(type, &value), (bits + 7) / 8);
  number <<= 128 - bits;
  return is_signed(type) ? (__int128)number >> (128 - bits) : (__int128)(number >> (128 - bits));
}

static bool is_negative(const struct type* type, value_handle value) {
  return is_signed(type) && to_integer(type, value) < 0;
}

static double to_double(const struct type* type, value_handle value) {
  union {
    float single;
    double twice;
    long double widest;
  } number;
  memcpy(&number, bytes_of(type, &value), width(type) / 8);
  return width(type) == 32   ? number.single
         : width(type) == 64 ? number.twice
                             : (double)number.widest;
}

static struct text spell(const struct type* type, value_handle value) {
  struct text text = {"<unknown>"};
  if (type->kind == FLOAT_TYPE && width(type) >= 32) {
    snprintf(text.characters, sizeof text, "%g", to_double(type, value));
  } else if (type->kind == INTEGER_TYPE || type->kind == BIT_INT_TYPE) {
    unsigned __int128 rest = to_integer(type, value);
    if (is_negative(type, value)) rest = -rest;
    char digits[sizeof text] = "";
    char* first = digits + sizeof digits - 1;
    do *--first = (char)('0' + (rest % 10));
    while (rest /= 10);
    if (is_negative(type, value)) *--first = '-';
    memcpy(text.characters, first, strlen(first) + 1);
  }
  return text;
}

#define TEXT(type, value) spell(type, value).characters

#define OVERFLOW_HANDLER(operation, sign)                                                          \
  HANDLER(operation##_overflow, (struct one_type * data, value_handle left, value_handle right),   \
          data, left, right) {                                                                     \
    __ubsan_report(                                                                                \
        &data->where, "%s integer overflow: %s " sign " %s cannot be represented in type %s",      \
        sign_name(data->type), TEXT(data->type, left), TEXT(data->type, right), data->type->name); \
  }

OVERFLOW_HANDLER(add, "+")
OVERFLOW_HANDLER(sub, "-")
OVERFLOW_HANDLER(mul, "*")

HANDLER(negate_overflow, (struct one_type * data, value_handle value), data, value) {
  __ubsan_report(&data->where, "negation of %s cannot be represented in type %s",
                 TEXT(data->type, value), data->type->name);
}

HANDLER(divrem_overflow, (struct one_type * data, value_handle left, value_handle right), data,
        left, right) {
  if (is_negative(data->type, right)) {
    __ubsan_report(&data->where, "division of %s by -1 cannot be represented in type %s",
                   TEXT(data->type, left), data->type->name);
  } else {
    __ubsan_report(&data->where, "division by zero");
  }
}

HANDLER(shift_out_of_bounds, (struct two_types * data, value_handle left, value_handle right), data,
        left, right) {
  const struct type* type = data->first;
  const struct text places = spell(data->second, right);
  if (is_negative(data->second, right)) {
    __ubsan_report(&data->where, "shift exponent %s is negative", places.characters);
  } else if ((unsigned __int128)to_integer(data->second, right) >= width(type)) {
    __ubsan_report(&data->where, "shift exponent %s is too large for %u-bit type %s",
                   places.characters, width(type), type->name);
  } else if (is_negative(type, left)) {
    __ubsan_report(&data->where, "left shift of negative value %s", TEXT(type, left));
  } else {
    __ubsan_report(&data->where, "left shift of %s by %s places cannot be represented in type %s",
                   TEXT(type, left), places.characters, type->name);
  }
}

HANDLER(out_of_bounds, (struct two_types * data, value_handle index), data, index) {
  __ubsan_report(&data->where, "index %s out of bounds for type %s", TEXT(data->second, index),
                 data->first->name);
}

HANDLER(vla_bound_not_positive, (struct one_type * data, value_handle bound), data, bound) {
  __ubsan_report(&data->where, "variable length array bound evaluates to non-positive value %s",
                 TEXT(data->type, bound));
}

HANDLER(float_cast_overflow, (struct two_types * data, value_handle value), data, value) {
  __ubsan_report(&data->where, "%s is outside the range of representable values of type %s",
                 TEXT(data->first, value), data->second->name);
}

HANDLER(load_invalid_value, (struct one_type * data, value_handle value), data, value) {
  __ubsan_report(&data->where, "load of value %s, which is not a valid value for type %s",
                 TEXT(data->type, value), data->type->name);
}

HANDLER(implicit_conversion, (struct conversion * data, value_handle before, value_handle after),
        data, before, after) {
  const struct type* from = data->types.first;
  const struct type* to = data->types.second;
  __ubsan_report(&data->types.where,
                 "implicit conversion from type %s of value %s (%u-bit, %s) to type %s changed the "
                 "value to %s (%u-bit%s, %s)",
                 from->name, TEXT(from, before), width(from), sign_name(from), to->name,
                 TEXT(to, after), data->bitfield_width ? data->bitfield_width : width(to),
                 data->bitfield_width ? " bitfield" : "", sign_name(to));
}

struct builtin {
  struct location where;
  uint8_t kind;
};

HANDLER(invalid_builtin, (struct builtin * data), data) {
  static const char* const kMessages[] = {
      "passing zero to __builtin_ctz(), which is not a valid argument",
      "passing zero to __builtin_clz(), which is not a valid argument",
      "assumption is violated during execution"};
  __ubsan_report(&data->where, "%s", kMessages[data->kind]);
}

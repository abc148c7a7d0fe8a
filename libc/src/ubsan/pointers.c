// The checks of pointers, and of places that must not be reached.
#include "report.h"

const char* __ubsan_access_name(unsigned kind) {
  // In the order of Clang's TypeCheckKind.
  static const char* const kNames[] = {"load of",
                                       "store to",
                                       "reference binding to",
                                       "member access within",
                                       "member call on",
                                       "constructor call on",
                                       "downcast of",
                                       "downcast of",
                                       "upcast of",
                                       "cast to virtual base of",
                                       "_Nonnull binding to",
                                       "dynamic operation on"};
  return kind < sizeof kNames / sizeof *kNames ? kNames[kind] : "use of";
}

struct access {
  struct location where;
  const struct type* type;
  uint8_t alignment_bits;
  uint8_t kind;
};

HANDLER(type_mismatch_v1, (struct access * data, uintptr_t address), data, address) {
  const char* access = __ubsan_access_name(data->kind);
  const unsigned alignment = 1U << data->alignment_bits;
  if (!address) {
    __ubsan_report(&data->where, "%s null pointer of type %s", access, data->type->name);
  } else if (address % alignment) {
    __ubsan_report(&data->where,
                   "%s misaligned address 0x%08lx for type %s, which requires %u byte alignment",
                   access, address, data->type->name, alignment);
  } else {
    __ubsan_report(&data->where,
                   "%s address 0x%08lx with insufficient space for an object of type %s", access,
                   address, data->type->name);
  }
}

struct assumption {
  struct location where;
  struct location assumed;
  const struct type* type;
};

HANDLER(alignment_assumption,
        (struct assumption * data, uintptr_t address, uintptr_t alignment, uintptr_t offset), data,
        address, alignment, offset) {
  (void)address, (void)offset;
  __ubsan_report(&data->where, "assumption of %lu byte alignment for pointer of type %s failed",
                 alignment, data->type->name);
}

HANDLER(pointer_overflow, (struct location * where, uintptr_t base, uintptr_t result), where, base,
        result) {
  if (!base && !result) {
    __ubsan_report(where, "applying zero offset to null pointer");
  } else if (!base) {
    __ubsan_report(where, "applying non-zero offset %lu to null pointer", result);
  } else if (!result) {
    __ubsan_report(
        where, "applying non-zero offset to non-null pointer 0x%08lx produced null pointer", base);
  } else {
    __ubsan_report(where, "pointer index expression with base 0x%08lx overflowed to 0x%08lx", base,
                   result);
  }
}

struct argument {
  struct location where;
  struct location declared;
  int number;
};

#define NULL_HANDLERS(prefix)                                                                   \
  HANDLER(prefix##_arg, (struct argument * data), data) {                                       \
    __ubsan_report(&data->where,                                                                \
                   "null pointer passed as argument %d, which is declared to never be null",    \
                   data->number);                                                               \
  }                                                                                             \
  HANDLER(prefix##_return_v1, (struct location * declared, struct location * where), declared,  \
          where) {                                                                              \
    (void)declared;                                                                             \
    __ubsan_report(where, "null pointer returned from function declared to never return null"); \
  }

NULL_HANDLERS(nonnull)
NULL_HANDLERS(nullability)

HANDLER(local_out_of_bounds, (void)) {
  static struct location unknown;
  __ubsan_report(&unknown, "access out of bounds");
}

void __ubsan_handle_builtin_unreachable(struct location* where) {
  __ubsan_report(where, "execution reached an unreachable program point");
  __ubsan_stop();
}

void __ubsan_handle_missing_return(struct location* where) {
  __ubsan_report(
      where, "execution reached the end of a value-returning function without returning a value");
  __ubsan_stop();
}

// -fsanitize-minimal-runtime, whose handlers know nothing but the kind of check.
#include <stdio.h>

#include "report.h"

static void __ubsan_report_kind(bool* is_reported, const char* line) {
  if (__atomic_exchange_n(is_reported, true, __ATOMIC_RELAXED)) return;
  fflush(stdout);
  fputs(line, stderr);
  __ubsan_finish_report();
}

#define MINIMAL(name, text)                                 \
  HANDLER(name##_minimal, (void)) {                         \
    static bool is_reported;                                \
    __ubsan_report_kind(&is_reported, "ubsan: " text "\n"); \
  }

#define FATAL(name, text)                      \
  void __ubsan_handle_##name##_minimal(void) { \
    fputs("ubsan: " text "\n", stderr);        \
    __ubsan_stop();                            \
  }

MINIMAL(add_overflow, "add-overflow")
MINIMAL(alignment_assumption, "alignment-assumption")
MINIMAL(divrem_overflow, "divrem-overflow")
MINIMAL(float_cast_overflow, "float-cast-overflow")
MINIMAL(implicit_conversion, "implicit-conversion")
MINIMAL(invalid_builtin, "invalid-builtin")
MINIMAL(load_invalid_value, "load-invalid-value")
MINIMAL(local_out_of_bounds, "local-out-of-bounds")
MINIMAL(mul_overflow, "mul-overflow")
MINIMAL(negate_overflow, "negate-overflow")
MINIMAL(nonnull_arg, "nonnull-arg")
MINIMAL(nonnull_return, "nonnull-return")
MINIMAL(nullability_arg, "nullability-arg")
MINIMAL(nullability_return, "nullability-return")
MINIMAL(out_of_bounds, "out-of-bounds")
MINIMAL(pointer_overflow, "pointer-overflow")
MINIMAL(shift_out_of_bounds, "shift-out-of-bounds")
MINIMAL(sub_overflow, "sub-overflow")
MINIMAL(type_mismatch, "type-mismatch")
MINIMAL(vla_bound_not_positive, "vla-bound-not-positive")
FATAL(builtin_unreachable, "builtin-unreachable")
FATAL(missing_return, "missing-return")

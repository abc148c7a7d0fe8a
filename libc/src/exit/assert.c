#include <assert.h>

#include "decimal.h"
#include "host.h"

_Noreturn void __assert_fail(const char* condition, const char* file, int line,
                             const char* function) {
  char digits[DECIMAL_CAPACITY];
  __abort_with_parts((const char* const[]){"Assertion failed: ", condition, ", at ", file, ":",
                                           to_decimal(digits, line), " in ", function, NULL});
}

// Linked for -sABORTING_MALLOC. The allocators call it, if it is there, before they return NULL.
#include "decimal.h"
#include "host.h"

_Noreturn void __kiln_aborting_malloc(size_t size) {
  char digits[DECIMAL_CAPACITY];
  __abort_with_parts((const char* const[]){
      "out of memory: cannot allocate ", to_decimal(digits, size),
      " bytes. Allow more with -sALLOW_MEMORY_GROWTH and -sMAXIMUM_MEMORY, or let malloc return "
      "NULL with -sABORTING_MALLOC=0",
      NULL});
}

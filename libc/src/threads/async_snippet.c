// MAIN_THREAD_ASYNC_EM_ASM, whose arguments have to outlive its caller.
#include <string.h>

#include "thread.h"

// In WebAssembly, variadic arguments are passed as the address of their values.
int __host_main_em_asm_int(const char* code, const char* types, void* values);

struct snippet {
  const char *code, *types;
  _Alignas(double) char values[];
};

static void run(void* given) {
  struct snippet* const snippet = given;
  __host_main_em_asm_int(snippet->code, snippet->types, snippet->values);
  free(snippet);
}

int __em_asm_async(const char* code, const char* types, void* values) {
  size_t size = 0;
  for (const char* type = types; *type; type++) {
    size = *type == 'd' || *type == 'j' ? __builtin_align_up(size, 8) + 8 : size + 4;
  }
  struct snippet* const snippet = malloc(sizeof *snippet + size);
  if (!snippet) return __host_main_em_asm_int(code, types, values);
  *snippet = (struct snippet){code, types};
  memcpy(snippet->values, values, size);
  __post_to_main_thread(run, snippet);
  return 0;
}

// musl's names for its own allocations, which here share the program's allocator.
#include <stdlib.h>

void* __libc_malloc(size_t size) { return malloc(size); }
void* __libc_calloc(size_t count, size_t size) { return calloc(count, size); }
void* __libc_realloc(void* memory, size_t size) { return realloc(memory, size); }
void __libc_free(void* memory) { free(memory); }

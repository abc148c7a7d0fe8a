// What every allocator shares. Each defines the five functions below and includes this file.
#pragma once

#include <errno.h>
#include <malloc.h>
#include <stdlib.h>

static void* allocate(size_t request);
static void deallocate(void* memory);
static void* reallocate(void* memory, size_t request);
static void* allocate_aligned(size_t alignment, size_t request);
static size_t usable_size(void* memory);

// Null without -sABORTING_MALLOC.
weak _Noreturn void __kiln_aborting_malloc(size_t size);

static inline void* out_of_memory(size_t request) {
  if (__kiln_aborting_malloc) __kiln_aborting_malloc(request);
  errno = ENOMEM;
  return NULL;
}

static void* check_and_allocate_aligned(size_t alignment, size_t request) {
  if (!(alignment & (alignment - 1))) return allocate_aligned(alignment, request);
  errno = EINVAL;
  return NULL;
}

#ifdef BACKING_MALLOC
weak_alias(allocate_aligned, __backing_aligned_alloc);
weak_alias(deallocate, __backing_free);
#else
// Weak, so that a program can bring its own allocator, or wrap this one by its builtin names.
weak_alias(allocate, malloc);
weak_alias(deallocate, free);
weak_alias(reallocate, realloc);
weak_alias(check_and_allocate_aligned, aligned_alloc);
weak_alias(usable_size, malloc_usable_size);
weak_alias(allocate, emscripten_builtin_malloc);
weak_alias(deallocate, emscripten_builtin_free);
weak_alias(reallocate, emscripten_builtin_realloc);
weak_alias(check_and_allocate_aligned, emscripten_builtin_memalign);
#endif

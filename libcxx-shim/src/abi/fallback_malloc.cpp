// Memory for exception objects. A few spare slots let std::bad_alloc be thrown when the heap is
// full; libc++abi's own version keeps a second allocator for that.
#include "fallback_malloc.h"

#include <cstdint>
#include <cstdlib>

#include "internal/host.h"

namespace __cxxabiv1 {
namespace {

constexpr size_t kAlignment = __BIGGEST_ALIGNMENT__;

struct alignas(kAlignment) Spare {
  char bytes[240];
  bool used;
};
Spare spares[8];

// The word before an object holds what malloc returned. Aligning by hand also works with a
// program's own malloc, which may come without aligned_alloc.
void*& origin_of(void* object) { return static_cast<void**>(object)[-1]; }

}  // namespace

void* __aligned_malloc_with_fallback(size_t size) {
  if (void* origin = std::malloc(size + kAlignment)) {
    void* object = __builtin_align_down(static_cast<char*>(origin) + kAlignment, kAlignment);
    origin_of(object) = origin;
    return object;
  }
  for (Spare& spare : spares) {
    if (size <= sizeof spare.bytes && !__atomic_test_and_set(&spare.used, __ATOMIC_ACQUIRE)) {
      return &spare;
    }
  }
  return nullptr;
}

void __aligned_free_with_fallback(void* object) {
  if (reinterpret_cast<uintptr_t>(object) - reinterpret_cast<uintptr_t>(spares) < sizeof spares) {
    __atomic_clear(&static_cast<Spare*>(object)->used, __ATOMIC_RELEASE);
  } else {
    std::free(origin_of(object));
  }
}

// Whatever can throw links this file, and through this line the handler for uncaught exceptions.
extern const auto links_uncaught_handler = &__kiln_uncaught;

}  // namespace __cxxabiv1

#include "support/heap.h"

#include <malloc.h>
#include <sys/mman.h>
#include <unistd.h>

#include <cstdlib>

namespace kiln {

void use_huge_pages() {
  constexpr int kMegabyte = 1 << 20;
  // Only address space: it is what the heap grows by, and so what the advice below covers.
  mallopt(M_TOP_PAD, 256 * kMegabyte);
  mallopt(M_MMAP_THRESHOLD, 32 * kMegabyte);
  char* const start = static_cast<char*>(sbrk(0));
  void* volatile forces_growth = std::malloc(kMegabyte);
  std::free(forces_growth);
  // glibc keeps the break on a page boundary. If the advice is refused, Kiln is only slower.
  madvise(start, static_cast<char*>(sbrk(0)) - start, MADV_HUGEPAGE);
}

}  // namespace kiln

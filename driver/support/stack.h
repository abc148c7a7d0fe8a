// Clang, LLD and our own analyses recurse as deep as their input nests.
#pragma once

#include <sys/resource.h>

#include <algorithm>

namespace kiln {

// Linux leaves 128 MB of address space free for the main stack, so it can be raised while running.
inline void raise_stack_limit() {
  constexpr rlim_t kWanted = rlim_t{120} << 20;
  rlimit limit{};
  if (getrlimit(RLIMIT_STACK, &limit) != 0 || limit.rlim_cur >= kWanted) return;
  limit.rlim_cur = std::min(kWanted, limit.rlim_max);
  setrlimit(RLIMIT_STACK, &limit);
}

}  // namespace kiln

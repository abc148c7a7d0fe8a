#include <exception>

#include "internal/host.h"

// Catching the exception first makes it the current one, which the terminate handler reports.
__attribute__((export_name("__kiln_uncaught"))) void __kiln_uncaught() {
  try {
    __host_rethrow();
  } catch (...) {
    std::terminate();
  }
}

// What the glue calls when a C++ exception reaches it.
#include <cstring>
#include <exception>

#include "cxa_exception.h"
#include "description.h"
#include "internal/host.h"

__attribute__((export_name("__kiln_describe_exception"))) void __kiln_describe_exception() {
  try {
    __host_rethrow();
  } catch (...) {
    const auto [type, what] = __cxxabiv1::describe_current_exception();
    __host_describe_exception(type, std::strlen(type), what, what ? std::strlen(what) : 0);
  }
}

// Catching the exception first makes it the current one, which the terminate handler reports.
void __kiln_terminate_on_throw(void (*body)()) {
  try {
    body();
  } catch (...) {
    std::terminate();
  }
}

__attribute__((export_name("__kiln_uncaught"))) void __kiln_uncaught() {
  [[clang::always_inline]] __kiln_terminate_on_throw(__host_rethrow);
}

// Where exception handling is stripped, a throw is a trap, after which the glue calls this.
__attribute__((export_name("__kiln_terminate_if_throwing"))) void __kiln_terminate_if_throwing() {
  if (__cxxabiv1::__wasm_exception_in_flight) std::terminate();
}

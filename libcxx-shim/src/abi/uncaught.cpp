#include <cxxabi.h>

#include <cstring>
#include <exception>
#include <typeinfo>

#include "internal/host.h"

extern "C" char* __spell_type_name(const char* mangled, char*, size_t*, int*);

namespace {

void describe_current_exception(const char* what) {
  const char* mangled = abi::__cxa_current_exception_type()->name();
  const char* spelled = __spell_type_name(mangled, nullptr, nullptr, nullptr);
  const char* type = spelled ? spelled : mangled;
  __host_describe_exception(type, std::strlen(type), what, what ? std::strlen(what) : 0);
}

}  // namespace

__attribute__((export_name("__kiln_describe_exception"))) void __kiln_describe_exception() {
  try {
    __host_rethrow();
  } catch (const std::exception& exception) {
    describe_current_exception(exception.what());
  } catch (const char* text) {
    describe_current_exception(text);
  } catch (...) {
    describe_current_exception(nullptr);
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

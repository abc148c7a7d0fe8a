// What std::terminate and its kin do until a program says otherwise.
#include <cxxabi.h>

#include <exception>
#include <new>

#include "cxa_handlers.h"
#include "description.h"
#include "include/atomic_support.h"
#include "internal/host.h"

namespace {

[[noreturn]] void report_and_abort() {
  const auto [type, what] = __cxxabiv1::describe_current_exception();
  const char* const parts[] = {
      "terminating", *type ? " due to uncaught exception of type " : nullptr,
      type,          what ? ": " : nullptr,
      what,          nullptr};
  __abort_with_parts(parts);
}

}  // namespace

constinit std::terminate_handler __cxa_terminate_handler = report_and_abort;
constinit std::unexpected_handler __cxa_unexpected_handler = std::terminate;
constinit std::new_handler __cxa_new_handler = nullptr;

std::terminate_handler std::set_terminate(terminate_handler handler) noexcept {
  return __libcpp_atomic_exchange(&__cxa_terminate_handler, handler ? handler : report_and_abort);
}

std::unexpected_handler std::set_unexpected(unexpected_handler handler) noexcept {
  return __libcpp_atomic_exchange(&__cxa_unexpected_handler, handler ? handler : terminate);
}

std::new_handler std::set_new_handler(new_handler handler) noexcept {
  return __libcpp_atomic_exchange(&__cxa_new_handler, handler);
}

#pragma once

#include "cxa_exception.h"
#include "private_typeinfo.h"

namespace __cxxabiv1 {

// Whether a handler for `type` matches, and what it would receive. A null `type` matches all.
inline bool can_catch(const std::type_info* type, __cxa_exception* header, void*& object) {
  object = header->unwindHeader.exception_class == kOurDependentExceptionClass
               ? reinterpret_cast<__cxa_dependent_exception*>(header)->primaryException
               : header + 1;
  const auto* thrown = static_cast<const __shim_type_info*>(header->exceptionType);
  return !type || static_cast<const __shim_type_info*>(type)->can_catch(thrown, object);
}

}  // namespace __cxxabiv1

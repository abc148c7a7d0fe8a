// Tells the kinds of type_info apart without dynamic_cast, for private_typeinfo.cpp.
#pragma once

#include "private_typeinfo.h"

namespace __cxxabiv1 {

// Null unless the type_info is exactly of that class.
template <class Kind>
const Kind* as_exactly(const __shim_type_info* type) {
  return typeid(*type) == typeid(Kind) ? static_cast<const Kind*>(type) : nullptr;
}

inline const __class_type_info* as_class(const __shim_type_info* type) {
  if (const auto* with_one_base = as_exactly<__si_class_type_info>(type)) return with_one_base;
  if (const auto* with_many_bases = as_exactly<__vmi_class_type_info>(type)) return with_many_bases;
  return as_exactly<__class_type_info>(type);
}

}  // namespace __cxxabiv1

// Makes a member of __class_type_info act as if it were virtual.
#define FORWARD_TO_DERIVED(call)                                                          \
  if (const auto* derived = as_exactly<__si_class_type_info>(this)) return derived->call; \
  if (const auto* derived = as_exactly<__vmi_class_type_info>(this)) return derived->call

// -fsanitize=vptr: whether a pointer leads to an object of the class that it is used as.
#include <cstddef>

#include "description.h"
#include "src/ubsan/report.h"
#include "type_kinds.h"

extern "C" char __global_base[], __data_end[];

namespace {

using namespace __cxxabiv1;

struct DynamicUse {
  location where;
  const type* spelled;
  const __class_type_info* expected;
  uint8_t kind;
};

// What comes before the address that an object holds.
struct VtablePrefix {
  ptrdiff_t offset_to_top;
  const __shim_type_info* type;
};

const char* vtable_of(const void* object) { return *static_cast<const char* const*>(object); }

bool is_static_data(const void* address) {
  return address >= __global_base && address < __data_end;
}

// Null if the object's first word is no pointer to a vtable.
const VtablePrefix* find_prefix(const char* object) {
  const auto* prefix = reinterpret_cast<const VtablePrefix*>(vtable_of(object)) - 1;
  if (!is_static_data(prefix) || !is_static_data(prefix->type)) return nullptr;
  const auto* kind = reinterpret_cast<const VtablePrefix*>(vtable_of(prefix->type)) - 1;
  return is_static_data(kind) && is_static_data(kind->type) && as_class(prefix->type) ? prefix
                                                                                      : nullptr;
}

bool has_part(const __class_type_info* type, const char* object, const DynamicUse& use,
              const char* part) {
  if (object == part && *type == *use.expected) return true;
  if (const auto* single = as_exactly<__si_class_type_info>(type)) {
    return has_part(single->__base_type, object, use, part);
  }
  const auto* multiple = as_exactly<__vmi_class_type_info>(type);
  for (unsigned index = 0; multiple && index < multiple->__base_count; index++) {
    const __base_class_type_info& base = *(multiple->__base_info + index);
    ptrdiff_t offset = base.__offset_flags >> __base_class_type_info::__offset_shift;
    if (base.__offset_flags & __base_class_type_info::__virtual_mask) {
      offset = *reinterpret_cast<const ptrdiff_t*>(vtable_of(object) + offset);
    }
    if (has_part(base.__base_type, object + offset, use, part)) return true;
  }
  return false;
}

}  // namespace

extern "C" {

// The hashes of the uses that have passed, which the compiled code looks at first.
uintptr_t __ubsan_vptr_type_cache[128];

static bool __ubsan_check_dynamic_type(DynamicUse* use, const char* object, uintptr_t hash) {
  const VtablePrefix* prefix = find_prefix(object);
  if (prefix && has_part(as_class(prefix->type), object + prefix->offset_to_top, *use, object)) {
    __ubsan_vptr_type_cache[hash % (sizeof __ubsan_vptr_type_cache / sizeof hash)] = hash;
    return true;
  }
  __ubsan_report(&use->where, "%s address %p which does not point to an object of type %s; %s%s",
                 __ubsan_access_name(use->kind), object, use->spelled->name,
                 prefix ? "its type is " : "its vptr is invalid",
                 prefix ? spell_type_name(prefix->type->name()) : "");
  return false;
}

void __ubsan_handle_dynamic_type_cache_miss(DynamicUse* use, const char* object, uintptr_t hash) {
  __ubsan_check_dynamic_type(use, object, hash);
}

void __ubsan_handle_dynamic_type_cache_miss_abort(DynamicUse* use, const char* object,
                                                  uintptr_t hash) {
  if (!__ubsan_check_dynamic_type(use, object, hash)) __ubsan_stop();
}
}

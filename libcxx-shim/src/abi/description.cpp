#include "description.h"

#include <exception>

#include "thrown_object.h"

// It has no catch clauses, since nearly every C++ program links it and they would bring the
// personality routine and the rules for catching pointers.
__cxxabiv1::Description __cxxabiv1::describe_current_exception() {
  const std::type_info* type = __cxa_current_exception_type();
  if (!type) return {"", nullptr};
  const char* const name = type->name();
  const char* what = nullptr;
  void* object;
  if (can_catch(&typeid(std::exception), __cxa_get_globals()->caughtExceptions, object)) {
    what = static_cast<const std::exception*>(object)->what();
  } else if (name[0] == 'P' && name[1 + (name[1] == 'K')] == 'c') {
    what = *static_cast<const char* const*>(object);
  }
  return {spell_type_name(name), what};
}

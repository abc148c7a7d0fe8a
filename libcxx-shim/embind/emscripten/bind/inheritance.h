// What JavaScript needs to move between a class and its bases.
#pragma once

#include <typeinfo>

namespace emscripten {
namespace internal {

template <typename Class, typename Base>
Base* upcast(Class* object) {
  return object;
}

#ifdef __cpp_rtti
template <typename Class>
const void* static_type() {
  return &typeid(Class);
}

template <typename Class>
const void* dynamic_type(Class* object) {
  return &typeid(*object);
}

template <typename Class>
void* whole_object(Class* object) {
  return dynamic_cast<void*>(object);
}
#endif

}  // namespace internal
}  // namespace emscripten

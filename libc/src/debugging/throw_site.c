// With -g, LLD sends every `throw` through here, so that the glue can say where it was.
#include <stddef.h>

void __host_note_throw(void* object);
_Noreturn void __real___cxa_throw(void* object, void* type, void* destructor);
// Weak, since LLD takes this file for C programs too.
__attribute__((weak)) void* __cxa_current_primary_exception(void);
__attribute__((weak)) void __cxa_decrement_exception_refcount(void* object);

_Noreturn void __wrap___cxa_throw(void* object, void* type, void* destructor) {
  __host_note_throw(object);
  __real___cxa_throw(object, type, destructor);
}

void* __kiln_debug_current_exception(void) {
  if (!__cxa_current_primary_exception) return NULL;
  void* object = __cxa_current_primary_exception();
  __cxa_decrement_exception_refcount(object);
  return object;
}

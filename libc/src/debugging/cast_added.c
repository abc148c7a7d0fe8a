// The dispatchers of -sEMULATE_FUNCTION_POINTER_CASTS call this for a pointer that the link did not
// know. Being here gives them an import to call.

void* __host_cast_pointer(void* pointer, double signature);

void* __kiln_debug_cast_added(void* pointer, double signature) {
  return __host_cast_pointer(pointer, signature);
}

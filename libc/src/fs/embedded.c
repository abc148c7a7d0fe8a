// --embed-file
#include <string.h>

#include "package.h"

// In the object that the driver makes of the files.
extern const char __embedded_package[];

static void read_embedded(void* buffer, size_t size, double offset) {
  memcpy(buffer, __embedded_package + (size_t)offset, size);
}

// The driver exports this, as LLD drops the constructors of an object that nothing uses.
__attribute__((constructor(20))) void __kiln_unpack_embedded(void) { __fs_unpack(read_embedded); }

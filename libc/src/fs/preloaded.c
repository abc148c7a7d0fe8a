// --preload-file
#include "package.h"

// The import of js-glue/host/package.js.
package_reader __host_package_read;

// The glue calls this once the package has arrived, before preRun.
void __kiln_unpack_preloaded(void) { __fs_unpack(__host_package_read); }

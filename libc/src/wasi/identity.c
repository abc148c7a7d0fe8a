// Apart from the files, so that getpid does not link them.
#include "../fs/host_imports.h"

// WASI has no processes or users, which leaves the file system's own.
int __host_process_id(enum process_id which) { return -1; }

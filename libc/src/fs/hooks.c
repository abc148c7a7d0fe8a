// Apart from their users, so that reading one links nothing else.
#include "host_files.h"
#include "host_process.h"

const struct host_files* __fs_host;
const struct host_process* __host_process;
volatile int __fs_lock[1];

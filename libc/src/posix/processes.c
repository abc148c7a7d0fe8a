// There are no other processes. These few functions exist, and fail, because ISO C requires them
// or widely used libraries do not link without them; docs/posix.md lists who needs each.
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>

#include "syscall.h"

// Without a command, the question is whether there is a shell.
int system(const char* command) { return command ? __syscall_ret(-ENOSYS) : 0; }

FILE* popen(const char* command, const char* mode) {
  errno = ENOSYS;
  return NULL;
}

int pclose(FILE* stream) { return __syscall_ret(-ECHILD); }

pid_t waitpid(pid_t pid, int* status, int options) { return __syscall_ret(-ECHILD); }

pid_t wait(int* status) { return waitpid(-1, status, 0); }

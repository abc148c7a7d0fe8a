// Under NODERAWFS the program shares the host process's paths, working directory and identity.
#pragma once

#include <features.h>
#include <sys/types.h>

struct place;

enum process_id { ID_PROCESS, ID_PARENT, ID_USER, ID_GROUP };

struct host_process {
  // Completes a place that stands at the directory where `path` starts.
  int (*locate)(struct place* place, const char* path);
  int (*chdir)(const char* path);
  // The length includes the NUL.
  int (*realpath)(const char* path, char* buffer, size_t size);
  mode_t (*umask)(mode_t mask);
};

// Null without NODERAWFS. Set by __fs_start.
extern const struct host_process* __host_process;

// raw.c defines these, and the driver has it linked where the settings allow NODERAWFS.
weak void __consider_raw_files(void);
// -1 if NODERAWFS is not in use after all.
weak int __raw_process_id(enum process_id which);

static inline int __process_id(enum process_id which) {
  enum { PROCESS = 42, PARENT = 1, USER_AND_GROUP = 1000 };
  const int raw = __raw_process_id ? __raw_process_id(which) : -1;
  if (raw != -1) return raw;
  if (which == ID_PROCESS) return PROCESS;
  return which == ID_PARENT ? PARENT : USER_AND_GROUP;
}

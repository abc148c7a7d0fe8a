// -sNODERAWFS and -sSTANDALONE_WASM: every path is the host's.
#include <string.h>

#include "host.h"
#include "host_files.h"
#include "host_imports.h"

static int locate(struct place* place, const char* path) {
  static const struct host_link anywhere = {.fd = -1};
  if (__host_process_lacks && __host_process_lacks(path)) {
    return __fs_walk(place, path, FOLLOW_NEVER);
  }
  if (place->host) {
    TRY(__fs_append_host_path(place, "/", 1));
  } else if (place->node == __fs_cwd) {
    place->host = &anywhere;
    *place->host_path = '\0';
  } else {
    return -ENOTDIR;  // relative to a pipe or a standard stream
  }
  return __fs_append_host_path(place, path, strlen(path));
}

static int real_path(const char* path, char* buffer, size_t size) {
  const int length = __host_file_realpath(path, buffer, size);
  TRY(length);
  if (length == size) return -ERANGE;
  buffer[length] = '\0';
  return length + 1;
}

int __raw_process_id(enum process_id which) { return __host_process_id(which); }

void __consider_raw_files(void) {
  static const struct host_process process = {.locate = locate,
                                              .chdir = __host_process_chdir,
                                              .realpath = real_path,
                                              .umask = __host_process_umask};
  const int use = __host_process_shares_files();
  if (use < 0) __abort_with("-sNODERAWFS needs Node: this host has no files to share");
  if (!use) return;
  __host_process = &process;
  __fs_host = &__fs_node_files;
  __fs_umask = 0;  // the host applies its own
}

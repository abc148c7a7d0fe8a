// The preopened directories, and the working directory, which WASI leaves to the program.
#include "preopens.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "../fs/host_imports.h"
#include "wasi.h"

struct preopen {
  struct preopen* next;
  int fd;
  char name[];
};

static struct preopen* preopens;
static char working_directory[PATH_MAX] = "/";

static void find_preopens(void) {
  struct wasi_prestat status;
  for (int fd = STDERR_FILENO + 1; !__kiln_wasi_fd_prestat_get(fd, &status); fd++) {
    struct preopen* preopen = calloc(1, sizeof *preopen + status.name_length + 1);
    if (!preopen) return;
    __kiln_wasi_fd_prestat_dir_name(fd, preopen->name, status.name_length);
    preopen->next = preopens;
    preopen->fd = fd;
    preopens = preopen;
  }
}

// Skips slashes and "." names.
static const char* next_name(const char* path) {
  while (*path == '/' || (*path == '.' && (!path[1] || path[1] == '/'))) path++;
  return path;
}

// Moves both paths past the names that they start with in common.
static void skip_common_names(const char** a, const char** b) {
  for (;;) {
    *a = next_name(*a);
    *b = next_name(*b);
    const size_t length = strchrnul(*a, '/') - *a;
    if (!length || strncmp(*a, *b, length) != 0 || ((*b)[length] && (*b)[length] != '/')) return;
    *a += length;
    *b += length;
  }
}

static bool is_dot_dot(const char* name) {
  return __fs_dots(name, strchrnul(name, '/') - name) == 2;
}

static int make_absolute(const char* path, char* absolute) {
  *absolute = '\0';
  if (*path != '/') {
    // A leading ".." may lead from one preopened directory into another, which no host resolves.
    strlcpy(absolute, working_directory, PATH_MAX);
    for (const char* name = next_name(path); is_dot_dot(name); name = next_name(path)) {
      char* slash = strrchr(absolute, '/');
      if (slash) *slash = '\0';
      path = name + 2;
    }
    if (!*next_name(absolute)) *absolute = '\0';
    strlcat(absolute, "/", PATH_MAX);
  }
  return strlcat(absolute, path, PATH_MAX) < PATH_MAX ? 0 : -ENAMETOOLONG;
}

int __wasi_resolve(const char* path, struct wasi_path* resolved) {
  resolved->rest = NULL;
  resolved->is_above = false;
  TRY(make_absolute(path, resolved->absolute));
  bool is_above = !*next_name(resolved->absolute);
  for (const struct preopen* preopen = preopens; preopen; preopen = preopen->next) {
    const char* rest = resolved->absolute;
    const char* name = preopen->name;
    skip_common_names(&rest, &name);
    is_above |= !*rest;
    if (*name || rest <= resolved->rest) continue;
    resolved->fd = preopen->fd;
    resolved->rest = rest;
  }
  if (!resolved->rest) {
    resolved->is_above = is_above;
    return is_above ? -EACCES : -ENOENT;
  }
  if (!*resolved->rest) resolved->rest = ".";
  resolved->length = strlen(resolved->rest);
  return 0;
}

int __host_file_realpath(const char* path, char* buffer, size_t size) {
  char absolute[PATH_MAX];
  char real[PATH_MAX];
  TRY(make_absolute(path, absolute));
  const int programs_errno = errno;
  const int result = realpath(absolute, real) ? 0 : -errno;
  errno = programs_errno;
  TRY(result);
  const size_t length = strnlen(real, size);
  memcpy(buffer, real, length);
  return (int)length;
}

int __host_process_chdir(const char* path) {
  struct host_status status;
  TRY(__host_file_stat(-1, path, true, &status));
  if (!S_ISDIR(status.mode)) return -ENOTDIR;
  const int length = __host_file_realpath(path, working_directory, PATH_MAX - 1);
  TRY(length);
  working_directory[length] = '\0';
  return 0;
}

int __host_process_shares_files(void) {
  find_preopens();
  if (!preopens) return 0;
  // It is not resolved, since the file system has yet to start.
  const char* start = getenv("PWD");
  struct host_status status;
  if (start && *start == '/' && !__host_file_stat(-1, start, true, &status) &&
      S_ISDIR(status.mode)) {
    size_t length = strlcpy(working_directory, start, PATH_MAX);
    while (length > 1 && working_directory[length - 1] == '/') working_directory[--length] = '\0';
  }
  return 1;
}

// WASI has no devices, so these stay the file system's own.
weak bool __host_process_lacks(const char* path) {
  static const char folder[] = "/dev/";
  if (strncmp(path, folder, sizeof folder - 1) != 0) return false;
  const struct node* devices = __fs_lookup(__fs_root, "dev", 3)->node;
  const char* name = path + sizeof folder - 1;
  const struct entry* entry = __fs_lookup(devices, name, strlen(name));
  return entry && S_ISCHR(entry->node->mode);
}

// WASI has no modes, so the mask is only remembered.
mode_t __host_process_umask(mode_t mask) {
  static mode_t chosen = 022;
  const mode_t old = chosen;
  chosen = mask;
  return old;
}

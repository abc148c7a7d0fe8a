// From the program's paths to WASI's, which start at a directory that the host has opened for it.
#pragma once

#include <limits.h>
#include <stdbool.h>
#include <stddef.h>

struct wasi_path {
  int fd;
  const char* rest;
  size_t length;
  // Whether the path only leads towards a preopened directory, as "/" does towards "/data".
  bool is_above;
  char absolute[PATH_MAX];
};

// Returns 0 or -errno.
int __wasi_resolve(const char* path, struct wasi_path* resolved);

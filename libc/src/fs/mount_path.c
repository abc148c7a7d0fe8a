// Paths inside a mounted host directory. They are resolved here, name by name, and not by the
// host, so that neither ".." nor a symbolic link leads to host files outside the mount.
#include <stdlib.h>
#include <string.h>

#include "host_files.h"

static int follow_link_at(struct place* place, size_t parent_length, enum follow follow) {
  if (++place->links_followed > FS_MAX_SYMLINKS) return -ELOOP;
  char* target = malloc(PATH_MAX);
  if (!target) return -ENOMEM;
  int result = __fs_host->readlink(place->host_path, target, PATH_MAX - 1);
  if (result >= 0) {
    target[result] = '\0';
    place->host_path[parent_length] = '\0';
    result = __fs_walk(place, target, follow);
  }
  // The walk may have ended in memory, at a name that is part of the target.
  if (!result && !place->host) {
    place->name = memmove(place->host_path, place->name, place->length);
  }
  free(target);
  return result;
}

// A call with two paths reports a fault in the first before it looks at the second.
static int check_parent(struct place* place, size_t parent_length) {
  struct stat status;
  TRY(__fs_append_host_path(place, "/.", 2));
  TRY(__fs_host->stat(-1, place->host_path, false, &status));
  place->host_path[parent_length] = '\0';
  return 0;
}

int __fs_step_in_mount(struct place* place, enum follow follow_link, bool is_unresolved) {
  struct node* mount = place->host->mount;
  const size_t parent_length = strlen(place->host_path);
  const size_t dots = __fs_dots(place->name, place->length);
  if (is_unresolved) TRY(check_parent(place, parent_length));
  TRY(__fs_append_host_path(place, "/", 1));
  TRY(__fs_append_host_path(place, place->name, place->length));
  // No call that leaves the last name unresolved accepts "." or "..": the host says why.
  if (is_unresolved || (!dots && !follow_link)) return 0;

  struct stat status;
  const int result = __fs_host->stat(-1, place->host_path, false, &status);
  if (!dots) {
    // Any failure recurs in the call that gets the path.
    return !result && S_ISLNK(status.st_mode) ? follow_link_at(place, parent_length, follow_link)
                                              : 0;
  }
  TRY(result);
  place->host_path[parent_length] = '\0';
  if (dots == 1) return 0;
  if (parent_length > strlen(mount->host->path)) {
    *strrchr(place->host_path, '/') = '\0';
  } else {
    place->entry = NULL;
    __fs_arrive(place, mount->directory.parent);
  }
  return 0;
}

int __fs_finish_in_mount(struct place* place) {
  return place->has_slash ? __fs_append_host_path(place, "/", 1) : 0;
}

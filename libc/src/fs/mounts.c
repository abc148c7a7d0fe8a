// A mount is a directory that takes another's name until it is unmounted.
#include <stdlib.h>

#include "facade.h"
#include "host_files.h"

static void exchange(struct node* old, struct node* node) {
  old->directory.self->node = node;
  if (__fs_cwd != old) return;
  old->holders--;
  node->holders++;
  __fs_cwd = node;
}

int __kiln_fs_mount(const char* path, struct node** mount) {
  FS_LOCK_SCOPE;
  struct place place;
  TRY(__fs_find(AT_FDCWD, path, 0, &place));
  if (place.host) return -EPERM;
  struct node* covered = place.node;
  if (!S_ISDIR(covered->mode)) return -ENOTDIR;
  if (!covered->directory.self || covered->directory.covered) return -EBUSY;

  struct node* node = __fs_new_node(S_IFDIR | 0755);
  if (!node) return -ENOMEM;
  node->links = 1;
  node->directory.parent = covered->directory.parent;
  node->directory.self = covered->directory.self;
  node->directory.covered = covered;
  exchange(covered, node);
  *mount = node;
  return 0;
}

int __kiln_fs_mount_host(const char* path, struct node** mount, const char* host_path) {
  struct host_link* link = __fs_new_host_link(NULL, host_path);
  const int result = link ? __kiln_fs_mount(path, mount) : -ENOMEM;
  if (result) {
    free(link);
    return result;
  }
  FS_LOCK_SCOPE;
  __fs_host = &__fs_node_files;
  link->mount = *mount;
  (*mount)->host = link;
  return 0;
}

// A loop, as a tree can be deeper than the stack.
static void remove_contents(struct node* top) {
  for (struct node* directory = top; top->directory.first;) {
    struct entry* entry = directory->directory.first;
    if (!entry) {
      directory = directory->directory.parent;
    } else if (S_ISDIR(entry->node->mode) && entry->node->directory.first) {
      directory = entry->node;
    } else {
      __fs_remove_entry(entry);
    }
  }
}

// What is open stays usable, as after its removal.
void __kiln_fs_unmount(struct node* mount) {
  FS_LOCK_SCOPE;
  remove_contents(mount);
  exchange(mount, mount->directory.covered);
  mount->links = 0;
  mount->directory.self = NULL;
  mount->directory.parent->holders++;
  __fs_collect(mount);
}

int __kiln_fs_mount_path(const struct node* mount, char* buffer) {
  FS_LOCK_SCOPE;
  return __fs_path_of(mount, buffer, PATH_MAX);
}

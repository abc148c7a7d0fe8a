#include <unistd.h>

#include "fs.h"
#include "host_files.h"

static int wanted_access(int flags) {
  if (flags & O_PATH) return 0;
  const int wanted = (flags & O_ACCMODE) == O_WRONLY ? 0 : R_OK;
  return flags & (O_ACCMODE | O_TRUNC) ? wanted | W_OK : wanted;
}

static int open_existing(const struct place* place, int flags) {
  struct node* node = place->node;
  const int wanted = wanted_access(flags);
  if (flags & O_CREAT && flags & O_EXCL) return -EEXIST;
  if (S_ISDIR(node->mode)) {
    if (flags & O_CREAT || wanted & W_OK) return -EISDIR;
  } else if (flags & O_DIRECTORY || place->has_slash) {
    return -ENOTDIR;
  }
  if (S_ISLNK(node->mode) && wanted) return -ELOOP;
  TRY(__fs_permit(node, wanted));
  if (flags & O_TRUNC && wanted && S_ISREG(node->mode)) TRY(node->ops->resize(node, 0));
  return __fs_open_node(node, flags);
}

int __sys_openat(int dirfd, const char* path, int flags, mode_t mode) {
  FS_LOCK_SCOPE;
  enum follow follow = flags & O_CREAT ? FOLLOW_BARE : FOLLOW_ALWAYS;
  if (flags & O_NOFOLLOW || (flags & O_CREAT && flags & O_EXCL)) follow &= ~FOLLOW_BARE;
  struct place place;
  TRY(__fs_locate(dirfd, path, follow, &place));
  // Fail before anything is created or truncated.
  TRY(__fs_free_descriptor(0));
  mode &= 07777 & ~__fs_umask;
  if (place.host) return __fs_host->open(&place, flags, mode);

  if (flags & O_CREAT && place.has_slash && !__fs_dots(place.name, place.length)) return -EISDIR;
  if (place.node) return open_existing(&place, flags);
  if (!(flags & O_CREAT)) return -ENOENT;
  TRY(__fs_create(&place, S_IFREG | mode));
  return __fs_open_node(place.node, flags);
}

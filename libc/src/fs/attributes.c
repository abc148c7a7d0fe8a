// The calls that read and set what a node says about itself.
#include <sys/sysmacros.h>
#include <unistd.h>

#include "fs.h"
#include "host.h"
#include "host_files.h"
#include "host_process.h"

enum { FIND_FLAGS = AT_SYMLINK_NOFOLLOW | AT_EMPTY_PATH };

static bool follows(int flags) { return !(flags & AT_SYMLINK_NOFOLLOW); }

static void describe(const struct node* node, struct stat* status) {
  *status = (struct stat){.st_dev = 1,
                          .st_ino = node->number,
                          .st_mode = node->mode,
                          .st_nlink = node->links,
                          .st_uid = __process_id(ID_USER),
                          .st_gid = __process_id(ID_GROUP),
                          .st_size = S_ISFIFO(node->mode) ? 0 : node->size,
                          .st_blksize = FS_BLOCK_SIZE,
                          .st_atim = node->accessed,
                          .st_mtim = node->modified,
                          .st_ctim = node->changed};
  if (S_ISDIR(node->mode)) {
    // Subdirectories are not counted: a link count of 1 says so to programs such as find.
    status->st_size = FS_BLOCK_SIZE;
  } else if (S_ISCHR(node->mode)) {
    // Only the devices that JavaScript adds have a major number of their own.
    status->st_rdev = node->ops->refresh ? node->device : makedev(1, node->device);
    const off_t input_size = __fs_input_size(node);
    if (input_size >= 0) {
      status->st_mode = S_IFREG | 0400;
      status->st_size = input_size;
    } else if (node->ops == &__fs_stream_ops && node->device <= HOST_STDERR &&
               !__host_isatty(node->device)) {
      status->st_mode = S_IFIFO | 0600;
    }
  }
  status->st_blocks = (blkcnt_t)((status->st_size + 511) / 512);
}

int __sys_fstatat(int dirfd, const char* path, struct stat* status, int flags) {
  FS_LOCK_SCOPE;
  if (flags & ~(FIND_FLAGS | AT_NO_AUTOMOUNT)) return -EINVAL;
  struct place place;
  TRY(__fs_find(dirfd, path, flags, &place));
  if (place.host) return __fs_host->stat(place.host_fd, place.host_path, follows(flags), status);
  TRY(__fs_refresh(place.node));
  describe(place.node, status);
  return 0;
}

int __sys_faccessat(int dirfd, const char* path, int access, int flags) {
  FS_LOCK_SCOPE;
  if (access & ~(R_OK | W_OK | X_OK) || flags & ~(FIND_FLAGS | AT_EACCESS)) return -EINVAL;
  struct place place;
  TRY(__fs_find(dirfd, path, flags, &place));
  return place.host ? __fs_host->access(place.host_path, access) : __fs_permit(place.node, access);
}

int __sys_fchmodat(int dirfd, const char* path, mode_t mode, int flags) {
  FS_LOCK_SCOPE;
  if (flags & ~FIND_FLAGS) return -EINVAL;
  struct place place;
  TRY(__fs_find(dirfd, path, flags, &place));
  mode &= 07777;
  if (place.host) {
    struct stat status;
    TRY(__fs_host->stat(place.host_fd, place.host_path, follows(flags), &status));
    if (S_ISLNK(status.st_mode)) return -EOPNOTSUPP;
    return __fs_host->chmod(place.host_fd, place.host_path, mode);
  }
  if (S_ISLNK(place.node->mode)) return -EOPNOTSUPP;
  place.node->mode = (place.node->mode & S_IFMT) | mode;
  __fs_mark_changed(place.node);
  return 0;
}

int __sys_fchownat(int dirfd, const char* path, uid_t user, gid_t group, int flags) {
  FS_LOCK_SCOPE;
  if (flags & ~FIND_FLAGS) return -EINVAL;
  struct place place;
  TRY(__fs_find(dirfd, path, flags, &place));
  if (place.host) {
    return __fs_host->chown(place.host_fd, place.host_path, follows(flags), (int)user, (int)group);
  }
  // An ordinary user cannot give a file away.
  if (user != (uid_t)-1 && user != __process_id(ID_USER)) return -EPERM;
  if (group != (gid_t)-1 && group != __process_id(ID_GROUP)) return -EPERM;
  __fs_mark_changed(place.node);
  return 0;
}

static bool is_valid_time(struct timespec time) {
  return time.tv_nsec == UTIME_NOW || time.tv_nsec == UTIME_OMIT ||
         (time.tv_nsec >= 0 && time.tv_nsec < 1000000000);
}

static struct timespec chosen_time(struct timespec wanted, struct timespec old) {
  if (wanted.tv_nsec == UTIME_OMIT) return old;
  return wanted.tv_nsec == UTIME_NOW ? __fs_now() : wanted;
}

static double seconds_of(struct timespec time) {
  return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

int __sys_utimensat(int dirfd, const char* path, const struct timespec* times, int flags) {
  FS_LOCK_SCOPE;
  static const struct timespec now[] = {{.tv_nsec = UTIME_NOW}, {.tv_nsec = UTIME_NOW}};
  if (!times) times = now;
  if (flags & ~FIND_FLAGS) return -EINVAL;
  struct place place;
  // Without a path, the descriptor itself is meant.
  TRY(__fs_find(dirfd, path ? path : "", path ? flags : AT_EMPTY_PATH, &place));
  if (!is_valid_time(times[0]) || !is_valid_time(times[1])) return -EINVAL;
  if (place.host) {
    struct stat old;
    TRY(__fs_host->stat(place.host_fd, place.host_path, follows(flags), &old));
    return __fs_host->set_times(place.host_fd, place.host_path, follows(flags),
                                seconds_of(chosen_time(times[0], old.st_atim)),
                                seconds_of(chosen_time(times[1], old.st_mtim)));
  }
  place.node->accessed = chosen_time(times[0], place.node->accessed);
  place.node->modified = chosen_time(times[1], place.node->modified);
  __fs_mark_changed(place.node);
  return 0;
}

mode_t umask(mode_t mask) {
  FS_LOCK_SCOPE;
  __fs_start();
  mask &= 0777;
  if (__host_process) return __host_process->umask(mask);
  const mode_t old = __fs_umask;
  __fs_umask = mask;
  return old;
}

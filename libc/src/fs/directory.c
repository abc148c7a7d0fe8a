// Listing directories, and the working directory.
#include <dirent.h>
#include <string.h>
#include <unistd.h>

#include "fs.h"
#include "host_files.h"
#include "host_process.h"
#include "syscall.h"

static void fill(struct dirent* out, const struct node* node, const char* name, size_t length) {
  out->d_ino = node->number;
  out->d_type = IFTODT(node->mode);
  memcpy(out->d_name, name, length);
  out->d_name[length] = '\0';
}

// Fills in the first entry from file->position on, with the position after it; 0 at the end.
static int peek_in_memory(struct open_file* file, struct dirent* out) {
  const struct node* directory = file->node;
  if (!directory->links) return -ENOENT;
  if (file->position <= FS_SERIAL_OF_DOT_DOT) {
    fill(out, file->position ? directory->directory.parent : directory, "..", file->position + 1);
    out->d_off = file->position + 1;
    return 1;
  }
  const struct entry* last = directory->directory.last;
  if (!last || last->serial < file->position) return 0;
  if (!file->cursor) file->cursor = directory->directory.first;
  while (file->cursor->serial < file->position) file->cursor = file->cursor->next;
  fill(out, file->cursor->node, file->cursor->name, file->cursor->length);
  out->d_off = (off_t)file->cursor->serial + 1;
  return 1;
}

int __sys_getdents(int fd, void* buffer, size_t size) {
  FS_LOCK_SCOPE;
  struct open_file* file = __fs_started_file(fd);
  if (!file || file->flags & O_PATH) return -EBADF;
  if (!S_ISDIR(file->node->mode)) return -ENOTDIR;
  int used = 0;
  for (;;) {
    struct dirent entry;
    const int found =
        file->node->host ? __fs_host->list(file, &entry) : peek_in_memory(file, &entry);
    if (found <= 0) return used ? used : found;
    const size_t length = offsetof(struct dirent, d_name) + strlen(entry.d_name) + 1;
    entry.d_reclen = (length + _Alignof(struct dirent) - 1) & -_Alignof(struct dirent);
    if (entry.d_reclen > size - used) return used ? used : -EINVAL;
    memcpy((char*)buffer + used, &entry, length);
    used += entry.d_reclen;
    file->position = entry.d_off;
  }
}

static int change_directory(int dirfd, const char* path, int flags) {
  FS_LOCK_SCOPE;
  struct place place;
  TRY(__fs_find(dirfd, path, flags, &place));
  if (place.host && __host_process) return __host_process->chdir(place.host_path);
  if (place.host) {
    TRY(__fs_host->hold_directory(&place));
  } else {
    if (!S_ISDIR(place.node->mode)) return -ENOTDIR;
    TRY(__fs_permit(place.node, X_OK));
  }
  place.node->holders++;
  __fs_release(__fs_cwd);
  __fs_cwd = place.node;
  return 0;
}

int __sys_chdir(const char* path) { return change_directory(AT_FDCWD, path, 0); }

int fchdir(int fd) {
  return __syscall_ret(fd < 0 ? -EBADF : change_directory(fd, "", AT_EMPTY_PATH));
}

int __fs_path_of(const struct node* directory, char* buffer, size_t size) {
  // Inside a mount, the host's path continues the mount point's.
  const char* rest = "";
  if (directory->host) {
    rest = directory->host->path + strlen(directory->host->mount->host->path);
    directory = directory->host->mount;
  }
  if (!directory->links) return -ENOENT;
  size_t length = 0;
  for (const struct node* at = directory; at != __fs_root; at = at->directory.parent) {
    length += 1 + at->directory.self->length;
  }
  if (!length && !*rest) rest = "/";
  const size_t total = length + strlen(rest) + 1;
  if (total > size) return -ERANGE;

  memcpy(buffer + length, rest, total - length);
  for (const struct node* at = directory; at != __fs_root; at = at->directory.parent) {
    length -= at->directory.self->length;
    memcpy(buffer + length, at->directory.self->name, at->directory.self->length);
    buffer[--length] = '/';
  }
  return (int)total;
}

int __sys_getcwd(char* buffer, size_t size) {
  FS_LOCK_SCOPE;
  TRY(__fs_start());
  if (__host_process) return __host_process->realpath(".", buffer, size);
  return __fs_path_of(__fs_cwd, buffer, size);
}

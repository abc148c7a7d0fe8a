// Open files and directories of the host.
#include "host_files.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "host_imports.h"

static struct timespec from_nanoseconds(int64_t time) {
  enum { BILLION = 1000000000 };
  const long fraction = (long)((time % BILLION + BILLION) % BILLION);
  return (struct timespec){.tv_sec = (time - fraction) / BILLION, .tv_nsec = fraction};
}

static int stat_on_host(int fd, const char* path, bool follow, struct stat* status) {
  struct host_status host;
  TRY(__host_file_stat(fd, path, follow, &host));
  *status = (struct stat){.st_dev = host.device,
                          .st_ino = host.number,
                          .st_mode = host.mode,
                          .st_nlink = host.links,
                          .st_uid = host.user,
                          .st_gid = host.group,
                          .st_rdev = host.special_device,
                          .st_size = host.size,
                          .st_blksize = (blksize_t)host.block_size,
                          .st_blocks = (blkcnt_t)host.blocks,
                          .st_atim = from_nanoseconds(host.accessed),
                          .st_mtim = from_nanoseconds(host.modified),
                          .st_ctim = from_nanoseconds(host.changed)};
  return 0;
}

static double host_offset(const struct open_file* file, off_t offset) {
  return file->node->ops->is_stream ? -1 : (double)offset;
}

static ssize_t read_on_host(struct open_file* file, void* buffer, size_t size, off_t offset) {
  return __host_file_read(file->node->host->fd, buffer, size, host_offset(file, offset));
}

static ssize_t write_on_host(struct open_file* file, const void* buffer, size_t size,
                             off_t offset) {
  return __host_file_write(file->node->host->fd, buffer, size, host_offset(file, offset));
}

static int resize_on_host(struct node* node, off_t size) {
  return __host_file_resize(node->host->fd, (double)size);
}

static int refresh_from_host(struct node* node) {
  struct host_status status;
  TRY(__host_file_stat(node->host->fd, NULL, true, &status));
  node->size = status.size;
  return 0;
}

static void close_on_host(struct open_file* file) {
  // The same node can be open twice, through /dev/stdout and its kin.
  if (file->node->holders == 1) __host_file_close(file->node->host->fd);
}

static const struct node_ops file_ops = {.read = read_on_host,
                                         .write = write_on_host,
                                         .resize = resize_on_host,
                                         .refresh = refresh_from_host,
                                         .close = close_on_host};
static const struct node_ops stream_ops = {
    .read = read_on_host, .write = write_on_host, .close = close_on_host, .is_stream = true};

struct host_link* __fs_new_host_link(struct node* mount, const char* path) {
  const size_t size = strlen(path) + 1;
  struct host_link* link = malloc(sizeof *link + size);
  if (!link) return NULL;
  *link = (struct host_link){.mount = mount, .fd = -1};
  memcpy(link->path, path, size);
  return link;
}

// Makes place->node stand for what is at `place`, or open as `fd`.
static int make_node(struct place* place, int fd) {
  struct stat status;
  TRY(stat_on_host(fd, place->host_path, true, &status));
  // The path of a directory is used later, perhaps from another working directory.
  if (__host_process && S_ISDIR(status.st_mode)) {
    TRY(__host_process->realpath(place->host_path, place->host_path, PATH_MAX));
  }
  struct node* node = __fs_new_node(status.st_mode);
  if (!node) return -ENOMEM;
  node->host = __fs_new_host_link(place->host->mount, place->host_path);
  if (!node->host) {
    __fs_collect(node);
    return -ENOMEM;
  }
  node->directory.parent = node->host->mount;
  if (node->host->mount) node->host->mount->holders++;
  node->host->fd = fd;
  node->host->device = status.st_dev;
  node->host->number = status.st_ino;
  const bool is_stream = S_ISFIFO(node->mode) || S_ISSOCK(node->mode) || S_ISCHR(node->mode);
  node->ops = is_stream ? &stream_ops : &file_ops;
  place->node = node;
  return 0;
}

static int open_on_host(struct place* place, int flags, mode_t mode) {
  const int host_fd = __host_file_open(place->host_path, flags, mode);
  TRY(host_fd);
  int result = make_node(place, host_fd);
  if (!result) result = __fs_open_node(place->node, flags);
  if (result < 0) __host_file_close(host_fd);
  return result;
}

static int hold_directory(struct place* place) {
  TRY(make_node(place, -1));
  const int result =
      S_ISDIR(place->node->mode) ? __host_file_access(place->host_path, X_OK) : -ENOTDIR;
  if (result) __fs_collect(place->node);
  return result;
}

int __fs_append_host_path(struct place* place, const char* text, size_t length) {
  const size_t used = strlen(place->host_path);
  if (length >= PATH_MAX - used) return -ENAMETOOLONG;
  memcpy(place->host_path + used, text, length);
  place->host_path[used + length] = '\0';
  return 0;
}

static void enter(struct place* place) {
  memcpy(place->host_path, place->host->path, strlen(place->host->path) + 1);
}

static int list_on_host(const struct open_file* file, struct dirent* entry) {
  struct place place = {.host = file->node->host};
  enter(&place);
  TRY(__fs_append_host_path(&place, "/", 1));
  const int length = __host_file_list(place.host->fd, place.host_path, (int)file->position,
                                      entry->d_name, NAME_MAX);
  if (length <= 0) return length;
  entry->d_name[length] = '\0';
  entry->d_off = file->position + 1;

  // The name may be gone by now, or the directory may not be searchable.
  struct stat status = {.st_ino = -1};
  if (!__fs_append_host_path(&place, entry->d_name, length)) {
    stat_on_host(-1, place.host_path, false, &status);
  }
  entry->d_ino = status.st_ino;
  entry->d_type = IFTODT(status.st_mode);
  return 1;
}

const struct host_files __fs_node_files = {.enter = enter,
                                           .step = __fs_step_in_mount,
                                           .finish = __fs_finish_in_mount,
                                           .open = open_on_host,
                                           .stat = stat_on_host,
                                           .list = list_on_host,
                                           .hold_directory = hold_directory,
                                           .access = __host_file_access,
                                           .mkdir = __host_file_mkdir,
                                           .symlink = __host_file_symlink,
                                           .readlink = __host_file_readlink,
                                           .link = __host_file_link,
                                           .unlink = __host_file_unlink,
                                           .rename = __host_file_rename,
                                           .chmod = __host_file_chmod,
                                           .chown = __host_file_chown,
                                           .set_times = __host_file_set_times,
                                           .sync = __host_file_sync,
                                           .measure = __host_file_measure};

// The tree that a program starts with.
#include <string.h>

#include "fs.h"
#include "host_process.h"

struct node *__fs_root, *__fs_cwd;
mode_t __fs_umask = 022;

static struct node* add(struct node* directory, const char* name, mode_t mode) {
  struct node* node = directory ? __fs_new_node(mode) : NULL;
  return node && !__fs_add_entry(directory, name, strlen(name), node) ? node : NULL;
}

static int add_devices(struct node* directory) {
  // In the order of enum host_stream and enum device. The last two are the same device.
  static const char names[][8] = {"stdin", "stdout", "stderr", "tty",
                                  "null",  "zero",   "random", "urandom"};
  for (int index = 0; index < sizeof names / sizeof *names; index++) {
    struct node* node = add(directory, names[index], S_IFCHR | 0666);
    if (!node) return -ENOMEM;
    node->device = index;
    node->ops = index == DEVICE_TTY ? &__fs_stream_ops : &__fs_device_ops;
    if (index <= HOST_STDERR) node->ops = &__fs_alias_ops;
  }
  return 0;
}

static int open_standard_streams(void) {
  for (int stream = HOST_STDIN; stream <= HOST_STDERR; stream++) {
    struct node* node = __fs_new_node(S_IFCHR | 0666);
    if (!node) return -ENOMEM;
    node->ops = &__fs_stream_ops;
    node->device = stream;
    TRY(__fs_open_node(node, stream == HOST_STDIN ? O_RDONLY : O_WRONLY));
  }
  for (int fd = HOST_STDIN; fd <= HOST_STDERR; fd++) {
    if (__fs_closed_streams >> fd & 1) __fs_close(fd);
  }
  return 0;
}

int __fs_start(void) {
  // Also after a start that ran out of memory half way, which is not tried again.
  if (__fs_root) return __fs_descriptor_calls ? 0 : -ENOMEM;
  struct node* root = __fs_new_node(S_IFDIR | 0755);
  if (!root) return -ENOMEM;
  root->directory.parent = root;
  root->links = root->holders = 1;
  __fs_root = __fs_cwd = root;

  struct node* dev = add(root, "dev", S_IFDIR | 0755);
  TRY(add_devices(dev));
  if (!add(dev, "shm", S_IFDIR | 01777) || !add(root, "tmp", S_IFDIR | 01777) ||
      !add(add(root, "home", S_IFDIR | 0755), "web_user", S_IFDIR | 0755)) {
    return -ENOMEM;
  }
  TRY(open_standard_streams());
  if (__consider_raw_files) __consider_raw_files();
  __fs_descriptor_calls = &__fs_calls;
  return 0;
}

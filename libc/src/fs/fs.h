// The in-memory file system: nodes, names and open files.
//
// Functions return their result or -errno. A system call takes the lock (FS_LOCK_SCOPE); nothing
// declared here does. Optional parts (pipes, host files, packaged data) are reached only through
// pointers that they install themselves, so a program links just the parts that it uses.
#pragma once

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdbool.h>
#include <stddef.h>
#include <sys/stat.h>

#include "front.h"
#include "lock.h"
#include "package.h"
#include "posix_syscalls.h"

// Returns from the caller if `call` fails.
#define TRY(call)                    \
  do {                               \
    const int failure = (call);      \
    if (failure < 0) return failure; \
  } while (0)

extern volatile int __fs_lock[1];
// Holds the one lock until the end of the enclosing block.
#define FS_LOCK_SCOPE LOCK_SCOPE(__fs_lock)

enum { FS_MAX_DESCRIPTORS = 65536, FS_MAX_SYMLINKS = 40, FS_BLOCK_SIZE = 4096 };
#define FS_MAX_FILE_SIZE (1LL << 44)

// Nodes

struct buffer {
  void* data;
  size_t capacity;
};

// Makes room for `size` bytes by doubling. New bytes are zero.
int __fs_grow(struct buffer* buffer, size_t size);

struct node;
struct open_file;

// What a kind of node does with its bytes. Only `read` and `write` are required.
struct node_ops {
  ssize_t (*read)(struct open_file* file, void* buffer, size_t size, off_t offset);
  ssize_t (*write)(struct open_file* file, const void* buffer, size_t size, off_t offset);
  int (*resize)(struct node* node, off_t size);
  // Updates node->size where something else can change it.
  int (*refresh)(struct node* node);
  // May refuse the new open file, or point it at another node.
  int (*open)(struct open_file* file);
  void (*close)(struct open_file* file);
  // The poll events that hold now. Without it, reads and writes are always ready.
  int (*poll)(const struct open_file* file);
  // Whether offsets are meaningless, so that seeking fails.
  bool is_stream;
};

// A name in a directory.
struct entry {
  struct entry* next_in_bucket;
  struct entry *previous, *next;  // in order of creation
  struct node *parent, *node;
  unsigned hash;
  unsigned serial;  // the position that telldir reports
  size_t length;
  char name[];
};

// Where on the host a node stands: an open host file, or the directory that a mount covers.
struct host_link {
  struct node* mount;  // null under NODERAWFS
  int fd;              // -1 if not open
  dev_t device;
  ino_t number;
  char path[];
};

struct node {
  const struct node_ops* ops;
  mode_t mode;
  unsigned links;
  unsigned holders;  // open files and others that keep a node without names alive
  unsigned number;
  unsigned revision;  // new at each change, and never another node's
  off_t size;
  struct timespec accessed, modified, changed;
  struct buffer data;  // a file's blocks, a symbolic link's target or a pipe's bytes
  struct host_link* host;
  struct mapping* mappings;
  union {
    struct {
      struct node* parent;
      struct entry* self;  // null for the root and once removed
      struct entry *first, *last;
      unsigned last_serial;
      struct node* covered;  // by this one, if it is a mount
    } directory;
    struct {
      size_t start;
      unsigned readers, writers;
    } pipe;
    int device;
    struct {
      package_reader* read;  // null once the bytes are in memory
      off_t offset;
    } package;
  };
};

extern const struct node_ops __fs_file_ops, __fs_device_ops, __fs_stream_ops, __fs_alias_ops,
    __fs_pipe_ops;
enum device { DEVICE_TTY = HOST_STDERR + 1, DEVICE_NULL, DEVICE_ZERO, DEVICE_RANDOM };

// A node with no name and no holder yet, or null.
struct node* __fs_new_node(mode_t mode);
// Frees the node if it has neither names nor holders.
void __fs_collect(struct node* node);
void __fs_release(struct node* node);
struct timespec __fs_now(void);
void __fs_mark_changed(struct node* node);
void __fs_mark_modified(struct node* node);
// If set, it hears of every change.
extern void (*__fs_change_hook)(void);

// Access that is granted whatever a node's mode says.
extern int __fs_privileges;

// `wanted` is a set of R_OK, W_OK and X_OK. The program owns every node.
static inline int __fs_permit(const struct node* node, int wanted) {
  return wanted & ~(node->mode >> 6 | __fs_privileges) ? -EACCES : 0;
}

// Each open of a host file has a node of its own.
static inline bool __fs_is_same_file(const struct node* a, const struct node* b) {
  if (!a->host || !b->host) return a == b;
  return a->host->device == b->host->device && a->host->number == b->host->number;
}

static inline bool __fs_is_host_input(const struct node* node) {
  return node->ops == &__fs_stream_ops && node->device == HOST_STDIN;
}
// The size of the file that the node stands for, if it is a redirected stdin; else negative.
off_t __fs_input_size(const struct node* node);

// Directories

enum { FS_SERIAL_OF_DOT_DOT = 1 };  // "." is 0; entries follow

struct entry* __fs_lookup(const struct node* directory, const char* name, size_t length);
int __fs_add_entry(struct node* directory, const char* name, size_t length, struct node* node);
void __fs_remove_entry(struct entry* entry);

// Paths

extern struct node *__fs_root, *__fs_cwd;
extern mode_t __fs_umask;

// Builds the initial tree and takes over the standard descriptors, once.
int __fs_start(void);

// Which symbolic links at the end of a path are followed.
enum follow {
  FOLLOW_NEVER = 0,
  FOLLOW_BARE = 1,     // "link"
  FOLLOW_SLASHED = 2,  // "link/"
  FOLLOW_ALWAYS = FOLLOW_BARE | FOLLOW_SLASHED,
};

// Where a path leads.
struct place {
  struct node* node;    // null if the last name does not exist
  struct node* parent;  // the directory in which the last name was looked up
  struct entry* entry;  // null for a missing name, "/", "." and ".."
  const char* name;
  size_t length;
  bool has_slash;  // after the last name
  int links_followed;
  // If set, the place is on the host and only the members below count.
  const struct host_link* host;
  int host_fd;  // -1 unless the place is an open file
  char host_path[PATH_MAX];
};

// Succeeds if all but the last name exist.
int __fs_locate(int dirfd, const char* path, enum follow follow, struct place* place);
// Succeeds if the last name exists too. Takes AT_SYMLINK_NOFOLLOW and AT_EMPTY_PATH.
int __fs_find(int dirfd, const char* path, int flags, struct place* place);
// Moves `place` along `path`.
int __fs_walk(struct place* place, const char* path, enum follow follow);
void __fs_arrive(struct place* place, struct node* node);
// Whether the program may add or remove names in the directory.
int __fs_permit_naming(const struct node* directory);
// Gives the missing name at `place` a new node, which becomes place->node.
int __fs_create(struct place* place, mode_t mode);
// Writes the absolute path of a directory. The length includes the NUL.
int __fs_path_of(const struct node* directory, char* buffer, size_t size);

// 1 for ".", 2 for "..", else 0.
static inline size_t __fs_dots(const char* name, size_t length) {
  return length - 1 < 2 && name[0] == '.' && name[length - 1] == '.' ? length : 0;
}

// Open files

struct open_file {
  struct node* node;
  int flags;
  unsigned references;
  off_t position;
  struct entry* cursor;  // in a directory, the entry at `position` if known
  int lock;              // LOCK_SH, LOCK_EX or 0
};

struct descriptor {
  struct open_file* file;
  bool close_on_exec;
};

extern struct buffer __fs_descriptors;

static inline struct descriptor* __fs_descriptor(int fd) {
  return (struct descriptor*)__fs_descriptors.data + fd;
}
static inline int __fs_descriptor_count(void) {
  return (int)(__fs_descriptors.capacity / sizeof(struct descriptor));
}
static inline bool __fs_is_readable(const struct open_file* file) {
  return (file->flags & O_ACCMODE) == O_RDONLY || (file->flags & O_ACCMODE) == O_RDWR;
}
static inline bool __fs_is_writable(const struct open_file* file) {
  return (file->flags & O_ACCMODE) == O_WRONLY || (file->flags & O_ACCMODE) == O_RDWR;
}

extern const struct descriptor_calls __fs_calls;

// Null if `fd` is not open.
struct open_file* __fs_file(int fd);
// The same for a call that may be the first to use the file system.
static inline struct open_file* __fs_started_file(int fd) {
  return __fs_start() ? NULL : __fs_file(fd);
}
// The lowest free descriptor from `lowest` up, with room made for it.
int __fs_free_descriptor(int lowest);
// Returns a new descriptor. On failure a node that nothing holds is freed.
int __fs_open_node(struct node* node, int flags);
int __fs_close(int fd);
void __fs_release_file(struct open_file* file);
// These transfer at *position and advance it.
ssize_t __fs_read(struct open_file* file, void* buffer, size_t size, off_t* position);
ssize_t __fs_write(struct open_file* file, const void* buffer, size_t size, off_t* position);

// As pread: it leaves the position alone, also that of a redirected stdin.
ssize_t __fs_read_at(struct open_file* file, void* buffer, size_t size, off_t offset);

static inline int __fs_refresh(struct node* node) {
  return node->ops->refresh ? node->ops->refresh(node) : 0;
}

// How many of `size` bytes at `offset` lie before the end of the node.
static inline size_t __fs_available(const struct node* node, size_t size, off_t offset) {
  const off_t left = node->size - offset;
  if (left <= 0) return 0;
  return left < size ? (size_t)left : size;
}

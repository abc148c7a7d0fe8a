// Standard input that is a file on the host, as in `program <file`. The host keeps its position.
#include <unistd.h>

#include "fs.h"
#include "host.h"

off_t __fs_input_size(const struct node* node) {
  const double position = __fs_is_host_input(node) ? __host_seek_input(0, SEEK_CUR) : -ESPIPE;
  if (position < 0) return (off_t)position;
  const double size = __host_seek_input(0, SEEK_END);
  __host_seek_input(position, SEEK_SET);
  return (off_t)size;
}

ssize_t __fs_read_at(struct open_file* file, void* buffer, size_t size, off_t offset) {
  if (!file->node->ops->is_stream) return __fs_read(file, buffer, size, &offset);
  if (__fs_input_size(file->node) < 0) return -ESPIPE;
  const double position = __host_seek_input(0, SEEK_CUR);
  __host_seek_input((double)offset, SEEK_SET);
  const ssize_t done = __fs_read(file, buffer, size, &offset);
  __host_seek_input(position, SEEK_SET);
  return done;
}

#include "format.h"

void __sink_drain(struct sink* sink) {
  sink->deliver(sink->target, sink->buffer, sink->used);
  sink->delivered += sink->used;
  sink->used = 0;
}

void __sink_put(struct sink* sink, char byte) {
  if (sink->used == sizeof sink->buffer) __sink_drain(sink);
  sink->buffer[sink->used++] = byte;
}

void __sink_write(struct sink* sink, const char* bytes, size_t size) {
  if (size > sizeof sink->buffer - sink->used) {
    __sink_drain(sink);
    sink->deliver(sink->target, bytes, size);
    sink->delivered += size;
    return;
  }
  // Pieces are mostly a few bytes long, for which a loop beats memory.copy.
  char* next = sink->buffer + sink->used;
  sink->used += size;
  while (size--) *next++ = *bytes++;
}

void __sink_repeat(struct sink* sink, char byte, size_t count) {
  while (count--) __sink_put(sink, byte);
}

size_t __open_field(struct sink* sink, const struct conversion* conversion, const char* prefix,
                    size_t size) {
  size_t prefix_size = 0;
  while (prefix[prefix_size]) prefix_size++;
  size += prefix_size;
  const size_t width = conversion->width;
  const size_t padding = width > size ? width - size : 0;

  if (!(conversion->flags & (FLAG('-') | FLAG('0')))) __sink_repeat(sink, ' ', padding);
  __sink_write(sink, prefix, prefix_size);
  if (conversion->flags & FLAG('-')) return padding;
  if (conversion->flags & FLAG('0')) __sink_repeat(sink, '0', padding);
  return 0;
}

// wasm has one flat memory, so a mapping is a block from malloc, and a file is copied into it.
#pragma once

#include "../fs/fs.h"

struct mapping {
  char* start;
  size_t size;        // in whole pages
  size_t live_pages;  // the block is freed when the last is unmapped
  // The rest is for shared mappings of files.
  struct open_file* file;
  off_t offset;
  bool is_writable;
  struct mapping* next;  // of the same node
  const struct node_ops* plain_ops;
};

// From here on, reads and writes of the file agree with the mapping.
void __share_mapping(struct mapping* mapping, struct open_file* file, off_t offset);
void __unshare_mapping(struct mapping* mapping);
// Writes to the file what the program has changed in a part of the mapping.
int __flush_mapping(const struct mapping* mapping, size_t start, size_t size);

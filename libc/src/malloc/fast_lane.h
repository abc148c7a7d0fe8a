// The fast lane holds free chunks that still look used, so that small ones come and go without
// merging or binning: a LIFO list for each size, and one run of memory. It is emptied before the
// heap grows, so it never costs memory.
#pragma once

#include "chunks.h"

enum {
  LARGEST_QUICK = 256,
  // Longer lists would keep what a program frees in bulk from merging, and so scatter what it
  // allocates next.
  LONGEST_QUICK_LIST = 32,
};

static struct quick_list {
  struct chunk* first;
  size_t length;
} quick_lists[LARGEST_QUICK / ALIGNMENT + 1];

// New chunks are cut from its front, and freed neighbours join it. May be null.
static struct chunk* run;

static void replace_run(struct chunk* chunk) {
  struct chunk* const old = run;
  run = chunk;
  if (old) release(old);
}

static inline struct chunk* pop(struct quick_list* list) {
  struct chunk* const chunk = list->first;
  list->first = chunk->next;
  list->length--;
  return chunk;
}

static inline struct chunk* take_quickly(size_t size) {
  struct quick_list* const list = &quick_lists[size / ALIGNMENT];
  if (list->first) return pop(list);
  struct chunk* const chunk = run;
  // A hole that fits is better than a piece of the run.
  if (!chunk || chunk->header < size + SMALLEST_CHUNK || bins[bin_for(size)]) return NULL;
  run = split(chunk, size);
  return chunk;
}

static inline void return_quickly(struct chunk* chunk) {
  const size_t size = size_of(chunk);
  struct quick_list* const list = &quick_lists[size / ALIGNMENT];
  // A chunk that was reused next to a hole would keep that hole from ever growing.
  if (list->length < LONGEST_QUICK_LIST && !(chunk->header & FOLLOWS_FREE)) {
    chunk->next = list->first;
    list->first = chunk;
    list->length++;
  } else if (at(chunk, size) == run) {
    chunk->header += size_of(run);
    run = chunk;
  } else if (run && after(run) == chunk) {
    run->header += size;
  } else {
    replace_run(chunk);
  }
}

static void empty_fast_lane(void) {
  replace_run(NULL);
  for (size_t index = 0; index <= LARGEST_QUICK / ALIGNMENT; index++) {
    while (quick_lists[index].first) release(pop(&quick_lists[index]));
  }
}

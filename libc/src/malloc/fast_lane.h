// The fast lane holds free chunks that still look used, so that small ones come and go without
// merging or binning: a LIFO list for each size, and a few runs of memory. It is emptied before the
// heap grows, so it never costs memory.
#pragma once

#include "chunks.h"

enum {
  LARGEST_QUICK = 256,
  // Past so many in a row, a program is freeing in bulk. Those chunks must merge, or what it
  // allocates next is scattered.
  LONGEST_STREAK = 48,
  MOST_WAITING_RUNS = 24,
};

static struct chunk* quick_lists[LARGEST_QUICK / ALIGNMENT + 1];
// How many chunks have joined those since one was asked for.
static size_t streak;

// New chunks are cut from its front, and freed neighbours join it. May be null.
static struct chunk* run;

// Earlier runs. A structure that was built recursively is freed in pieces that soon meet, latest
// first, and they can then join without passing through the bins.
static struct chunk* waiting_runs[MOST_WAITING_RUNS];
static size_t waiting;

__attribute__((noinline)) static void release_waiting_runs(void) {
  while (waiting) release(waiting_runs[--waiting]);
}

static void replace_run(struct chunk* chunk) {
  struct chunk* const old = run;
  run = chunk;
  if (old) release(old);
}

// For a freed chunk that does not border the run.
__attribute__((noinline)) static void start_run(struct chunk* chunk) {
  if (streak < LONGEST_STREAK || !run) return replace_run(chunk);
  struct chunk* last = run;
  if (waiting && after(waiting_runs[waiting - 1]) == last) {
    last = waiting_runs[--waiting];
    last->header += size_of(run);
  }
  run = chunk;
  if (after(chunk) == last) {
    chunk->header += size_of(last);
  } else {
    waiting_runs[waiting++] = last;
    if (waiting == MOST_WAITING_RUNS) release_waiting_runs();
  }
}

static inline struct chunk* pop(struct chunk** list) {
  struct chunk* const chunk = *list;
  *list = chunk->next;
  return chunk;
}

static inline struct chunk* take_quickly(size_t size) {
  struct chunk** const list = &quick_lists[size / ALIGNMENT];
  streak = 0;
  if (*list) return pop(list);
  struct chunk* const chunk = run;
  if (!chunk) return NULL;
  const size_t header = chunk->header;
  // A hole that fits is better than a piece of the run.
  if (header < size + SMALLEST_CHUNK || bins[bin_for(size)]) return NULL;
  chunk->header = size | (header & FOLLOWS_FREE);
  run = at(chunk, size);
  run->header = (header & -ALIGNMENT) - size;
  return chunk;
}

static inline void return_quickly(struct chunk* chunk) {
  const size_t size = size_of(chunk);
  struct chunk** const list = &quick_lists[size / ALIGNMENT];
  // A chunk that was reused next to a hole would keep that hole from ever growing.
  if (streak < LONGEST_STREAK && !(chunk->header & FOLLOWS_FREE)) {
    chunk->next = *list;
    *list = chunk;
    streak++;
  } else if (at(chunk, size) == run) {
    chunk->header += size_of(run);
    run = chunk;
  } else if (run && after(run) == chunk) {
    run->header += size;
  } else {
    start_run(chunk);
  }
}

static void empty_fast_lane(void) {
  replace_run(NULL);
  for (size_t index = 0; index <= LARGEST_QUICK / ALIGNMENT; index++) {
    while (quick_lists[index]) release(pop(&quick_lists[index]));
  }
}

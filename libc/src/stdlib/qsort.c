// Quicksort in place. Heapsort takes over where pivots keep failing, and is all of the small
// variant. No loop trusts the comparison to stop it, so an inconsistent one cannot leave the array.
#define _GNU_SOURCE
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>

#include "variant.h"

enum { LONGEST_INSERTION_SORT = 7, SHORTEST_WITH_NINE_SAMPLES = 64 };

typedef uint32_t word __attribute__((aligned(1), may_alias));
typedef uint64_t chunk __attribute__((vector_size(16), aligned(1), may_alias));

// Small enough to copy into locals, which a call to the comparison cannot change.
struct order {
  size_t width;
  int (*plain)(const void*, const void*);
  int (*with_context)(const void*, const void*, void*);
  void* context;
};

ALWAYS_INLINE int compare(const struct order* order, const char* a, const char* b) {
  return order->plain ? order->plain(a, b) : order->with_context(a, b, order->context);
}

static bool precedes(const struct order* order, const char* a, const char* b) {
  return compare(order, a, b) < 0;
}

#define SWAP_WHILE_FITS(type, a, b, size)                                  \
  for (; (size) >= sizeof(type);                                           \
       (size) -= sizeof(type), (a) += sizeof(type), (b) += sizeof(type)) { \
    const type held = *(type*)(a);                                         \
    *(type*)(a) = *(type*)(b);                                             \
    *(type*)(b) = held;                                                    \
  }

static void swap(char* a, char* b, size_t size) {
  if (FOR_SPEED) SWAP_WHILE_FITS(chunk, a, b, size);
  SWAP_WHILE_FITS(word, a, b, size);
  SWAP_WHILE_FITS(char, a, b, size);
}

static void heapsort(const struct order* order, char* first, size_t count) {
  const size_t width = order->width;
  // The first rounds build the heap; each of the others moves its top behind it.
  for (size_t unbuilt = count / 2; count > 1;) {
    if (unbuilt) {
      unbuilt--;
    } else {
      swap(first, first + --count * width, width);
    }
    for (size_t parent = unbuilt, child; parent < count / 2; parent = child) {
      child = 2 * parent + 1;
      const char* const left = first + child * width;
      child += child + 1 < count && precedes(order, left, left + width);
      if (!precedes(order, first + parent * width, first + child * width)) break;
      swap(first + parent * width, first + child * width, width);
    }
  }
}

// Sorts by insertion. Gives up, and returns false, once it has used up its `moves`.
static bool insertion_sort(const struct order* order, char* first, size_t count, size_t moves) {
  const size_t width = order->width;
  for (size_t next = 1; next < count; next++) {
    for (char* item = first + next * width; item > first && precedes(order, item, item - width);
         item -= width) {
      if (!moves--) return false;
      swap(item, item - width, width);
    }
  }
  return true;
}

// The median of three items, or of three such medians, out of a range of `count`.
static char* choose_pivot(const struct order* order, char* first, size_t count, bool* in_order) {
  const size_t third = count / 3;
  char* samples[3];
  for (int i = 0; i < 3; i++) {
    char* const part = first + i * third * order->width;
    samples[i] = count >= SHORTEST_WITH_NINE_SAMPLES ? choose_pivot(order, part, third, in_order)
                                                     : part + third / 2 * order->width;
  }
  const bool first_falls = precedes(order, samples[1], samples[0]);
  const bool second_falls = precedes(order, samples[2], samples[1]);
  if (first_falls || second_falls) *in_order = false;
  if (first_falls == second_falls) return samples[1];
  return samples[precedes(order, samples[2], samples[0]) == first_falls ? 2 : 0];
}

// The first item is the pivot. Puts before it the items that compare less than `bound`, and
// returns how many they are.
static size_t partition(const struct order* shared_order, char* first, size_t count, int bound) {
  const struct order order = *shared_order;
  const size_t width = order.width;
  char* low = first + width;
  char* high = first + count * width;
  if (width == sizeof(word) || width == 2 * sizeof(word)) {
    // Swapping every small item costs less than a branch that cannot be predicted.
    const size_t last = width - sizeof(word);
    for (char* item = low; item < high; item += width) {
      const bool is_low = compare(&order, item, first) < bound;
      const word head = *(word*)item, tail = *(word*)(item + last);
      const word low_head = *(word*)low, low_tail = *(word*)(low + last);
      *(word*)item = low_head;
      *(word*)(item + last) = low_tail;
      *(word*)low = head;
      *(word*)(low + last) = tail;
      low += width & -(size_t)is_low;
    }
  } else {
    for (; low < high; low += width) {
      if (compare(&order, low, first) < bound) continue;
      do high -= width;
      while (low < high && compare(&order, high, first) >= bound);
      if (low == high) break;
      swap(low, high, width);
    }
  }
  swap(first, low - width, width);
  return (size_t)(low - first) / width - 1;
}

// `has_floor` says that the item before `first` is an earlier pivot, which no item here precedes.
static void quicksort(const struct order* order, char* first, size_t count, int depth,
                      bool has_floor) {
  const size_t width = order->width;
  while (count > LONGEST_INSERTION_SORT) {
    if (!depth--) return heapsort(order, first, count);
    bool in_order = count >= SHORTEST_WITH_NINE_SAMPLES;
    char* const pivot = choose_pivot(order, first, count, &in_order);
    if (in_order && insertion_sort(order, first, count, LONGEST_INSERTION_SORT)) return;
    swap(first, pivot, width);
    // A pivot that equals the floor is the least item, so all that equal it are done.
    const bool is_least = has_floor && !precedes(order, first - width, first);
    const size_t before = partition(order, first, count, is_least);
    if (!is_least) quicksort(order, first, before, depth, has_floor);
    first += (before + 1) * width;
    count -= before + 1;
    has_floor = true;
  }
  insertion_sort(order, first, count, SIZE_MAX);
}

static void sort(const struct order* order, void* items, size_t count) {
  if (!FOR_SPEED) return heapsort(order, items, count);
  const int bits = 32 - __builtin_clz(count | 1);
  if (order->width) quicksort(order, items, count, 2 * bits, false);
}

weak void qsort(void* items, size_t count, size_t width, int (*plain)(const void*, const void*)) {
  sort(&(struct order){.width = width, .plain = plain}, items, count);
}

weak void qsort_r(void* items, size_t count, size_t width,
                  int (*with_context)(const void*, const void*, void*), void* context) {
  sort(&(struct order){width, NULL, with_context, context}, items, count);
}

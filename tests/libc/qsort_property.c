// Sorts arrays of many shapes and widths. The result must be in order and hold the same items,
// after no more comparisons than O(n log n), each of two items of the array.
#define _GNU_SOURCE
#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "random.h"

enum { MOST_ITEMS = 5000, WIDEST = 40, ROUNDS = 1500 };

static unsigned char storage[MOST_ITEMS * WIDEST + 2];
static unsigned char* const items = storage + 1;
static size_t count, width, comparisons;

// An item starts with its key, which also decides its other bytes.
static unsigned key_of(const unsigned char* item) {
  assert(item >= items && item < items + count * width && (item - items) % width == 0);
  return width == 1 ? item[0] : item[0] | item[1] << 8;
}

static unsigned char byte_of(unsigned key, size_t index) {
  return index < 2 ? key >> 8 * index : key * index + 1;
}

static int by_key(const void* a, const void* b) {
  comparisons++;
  return (int)key_of(a) - (int)key_of(b);
}

static int by_key_with_context(const void* a, const void* b, void* context) {
  assert(context == storage);
  return by_key(a, b);
}

static int inconsistently(const void* a, const void* b) {
  by_key(a, b);
  return count % 3 ? (int)random_below(3) - 1 : -1;
}

// McIlroy's adversary settles each item's value as late as it can, so that every pivot is bad.
static int settled[MOST_ITEMS];
static int adversarially(const void* a, const void* b) {
  static int next_value;
  static unsigned candidate;
  const unsigned x = key_of(a), y = key_of(b);
  comparisons++;
  if (!settled[x] && !settled[y]) settled[x == candidate ? x : y] = next_value++ - MOST_ITEMS;
  if (!settled[x] || !settled[y]) candidate = settled[x] ? y : x;
  return settled[x] - settled[y];
}

static unsigned make_key(unsigned shape, unsigned index) {
  const unsigned shapes[] = {index,
                             count - index,
                             index < count / 2 ? index : count - index,
                             index % 7,
                             5,
                             random_below(50) ? index : random_below(count),
                             random_below(3),
                             random_below(count)};
  return shapes[shape] % (width == 1 ? 256 : 65536);
}

static void check(unsigned shape, int (*compare)(const void*, const void*)) {
  static int tally[MOST_ITEMS + 1];
  for (size_t i = 0; i < count; i++) {
    const unsigned key = make_key(shape, i);
    for (size_t j = 0; j < width; j++) items[i * width + j] = byte_of(key, j);
    tally[key]++;
  }
  items[-1] = items[count * width] = 0xa5;
  comparisons = 0;
  if (compare == by_key && random_below(2)) {
    qsort_r(items, count, width, by_key_with_context, storage);
  } else {
    qsort(items, count, width, compare);
  }
  assert(comparisons <= 8 * count * (32 - __builtin_clz(count | 1)));
  assert(items[-1] == 0xa5 && items[count * width] == 0xa5);
  for (unsigned char* item = items; item < items + count * width; item += width) {
    assert(tally[key_of(item)]-- > 0);
    for (size_t j = 0; j < width; j++) assert(item[j] == byte_of(key_of(item), j));
    assert(compare == inconsistently || item == items || compare(item - width, item) <= 0);
  }
}

int main(void) {
  for (int round = 0; round < ROUNDS; round++) {
    count = random_below(random_below(10) ? 150 : MOST_ITEMS);
    width = random_below(2) ? 4 << random_below(2) : 1 + random_below(WIDEST);
    check(random_below(8), random_below(8) ? by_key : inconsistently);
  }
  count = MOST_ITEMS;
  width = 4;
  check(0, adversarially);
}

// The string functions against byte-by-byte models. Most strings end at the very end of memory,
// where reading too far traps.
#define _GNU_SOURCE
#include <assert.h>
#include <string.h>

#include "random.h"

enum { LONGEST = 700, ROUNDS = 40000 };

static char arena[2][2 * LONGEST];

static size_t any_size(void) { return random_below(random_below(8) ? 70 : LONGEST); }

// Few different bytes, so that near matches are common.
static char any_byte(unsigned variety) { return "a\x80\x01\xff\x7f"[random_below(variety)]; }

static char* place(size_t size, int which, int which_is_last) {
  if (which != which_is_last) return arena[which] + random_below(40);
  return (char*)(__builtin_wasm_memory_size(0) * 65536) - size -
         (random_below(2) ? 0 : random_below(40));
}

static int sign(int value) { return (value > 0) - (value < 0); }

static int model_compare(const char* a, const char* b, size_t size, int stops_at_zero) {
  for (size_t i = 0; i < size; i++) {
    if (a[i] != b[i]) return sign((unsigned char)a[i] - (unsigned char)b[i]);
    if (stops_at_zero && !a[i]) break;
  }
  return 0;
}

static const char* model_find(const char* text, size_t size, const char* needle, size_t length) {
  for (size_t i = 0; i + length <= size; i++) {
    if (!model_compare(text + i, needle, length, 0)) return text + i;
  }
  return NULL;
}

static const char* model_find_last(const char* text, size_t size, char byte) {
  while (size--) {
    if (text[size] == byte) return text + size;
  }
  return NULL;
}

static size_t model_span(const char* text, const char* set, size_t set_size, int inside) {
  size_t size = 0;
  while (text[size] && (!model_find(set, set_size, text + size, 1)) != inside) size++;
  return size;
}

static void check_searches(const char* text, size_t length) {
  const char byte = random_below(10) ? any_byte(5) : 0;
  const int argument = byte + 256 * (int)random_below(2);
  const char* const first = model_find(text, length + 1, &byte, 1);
  const size_t limit = random_below(length + 2);
  assert(strlen(text) == length && strnlen(text, SIZE_MAX) == length);
  assert(strnlen(text, limit) == (limit < length ? limit : length));
  assert(strchr(text, argument) == first);
  assert(strchrnul(text, argument) == (first ? first : text + length));
  assert(strrchr(text, argument) == model_find_last(text, length + 1, byte));
  assert(memchr(text, argument, limit) == model_find(text, limit, &byte, 1));
  assert(!first || memchr(text, argument, SIZE_MAX) == first);
  assert(memrchr(text, argument, limit) == model_find_last(text, limit, byte));
  // An empty range may lie just past the end of memory.
  const char* const end = text + length + 1;
  assert(!memchr(end, 0, 0) && !memrchr(end, 0, 0) && !strnlen(end, 0) && !memcmp(end, text, 0));
}

static void check_pair(const char* a, size_t a_length, const char* b, size_t b_length) {
  const size_t limit = any_size();
  const size_t shared = random_below((a_length < b_length ? a_length : b_length) + 2);
  assert(sign(strcmp(a, b)) == model_compare(a, b, SIZE_MAX, 1));
  assert(sign(strncmp(a, b, limit)) == model_compare(a, b, limit, 1));
  assert(sign(memcmp(a, b, shared)) == model_compare(a, b, shared, 0));
  assert(strspn(a, b) == model_span(a, b, b_length, 1));
  assert(strcspn(a, b) == model_span(a, b, b_length, 0));
  assert(strstr(a, b) == model_find(a, a_length, b, b_length));
  assert(memmem(a, a_length + 1, b, shared) == model_find(a, a_length + 1, b, shared));
}

static void check_copies(const char* text, size_t length) {
  static char copy[LONGEST + 2];
  const size_t size = any_size();
  for (size_t i = 0; i < sizeof copy; i++) copy[i] = '.';
  assert(stpncpy(copy, text, size) == copy + (size < length ? size : length) && copy[size] == '.');
  for (size_t i = 0; i < size; i++) assert(copy[i] == (i < length ? text[i] : 0));
  copy[length + 1] = '.';
  assert(stpcpy(copy, text) == copy + length && copy[length + 1] == '.');
  assert(!model_compare(copy, text, length + 1, 0));
}

static void check_strings(void) {
  const int last = (int)random_below(3);
  const unsigned variety = 1 + random_below(5);
  const size_t a_length = any_size();
  char* const a = place(a_length + 1, 0, last);
  for (size_t i = 0; i < a_length; i++) a[i] = any_byte(random_below(30) ? variety : 5);
  a[a_length] = 0;

  // A piece of the first, perhaps with a change.
  const size_t start = random_below(2) ? 0 : random_below(a_length + 1);
  const size_t b_length = random_below(2) ? a_length - start : random_below(a_length - start + 1);
  char* const b = place(b_length + 1, 1, last);
  for (size_t i = 0; i < b_length; i++) b[i] = a[start + i];
  if (random_below(2)) b[random_below(b_length + 1)] = any_byte(5);
  b[b_length] = 0;

  check_searches(a, a_length);
  check_pair(a, a_length, b, b_length);
  check_pair(b, b_length, a, a_length);
  check_copies(a, a_length);
}

static void check_moves(void) {
  enum { SIZE = 150 };
  char* const bytes = place(SIZE, 0, 0);
  char expected[SIZE];
  for (int i = 0; i < SIZE; i++) expected[i] = bytes[i] = (char)(i + 1);
  const size_t size = random_below(SIZE / 2 + 1);
  const size_t from = random_below(SIZE - size + 1);
  const size_t to = random_below(SIZE - size + 1);
  const int fills = random_below(3) == 0;
  for (size_t i = 0; i < size; i++) expected[to + i] = fills ? -2 : bytes[from + i];
  if (fills) {
    const int too_wide = 0xfe + 256 * (int)random_below(2);
    assert(memset(bytes + to, too_wide, size) == bytes + to);
  } else {
    const int overlaps = from + size > to && to + size > from;
    assert((overlaps ? memmove : memcpy)(bytes + to, bytes + from, size) == bytes + to);
  }
  assert(!model_compare(bytes, expected, SIZE, 0));
}

// A search that compared the needle at every place would take hours over this.
static void check_worst_search(void) {
  static char text[1 << 22], needle[1 << 21];
  memset(text, 'a', sizeof text - 1);
  memset(needle, 'a', sizeof needle - 1);
  needle[sizeof needle - 3] = 'b';
  assert(!strstr(text, needle));
  text[sizeof text - 3] = 'b';
  assert(strstr(text, needle) == text + sizeof text - sizeof needle);
}

int main(void) {
  for (int i = 0; i < ROUNDS; i++) {
    check_strings();
    check_moves();
  }
  check_worst_search();
}

// Writes records as text, parses them back, sorts them by name and searches their notes.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "../random.h"

enum { kCount = 20000 };

static struct record {
  char name[24];
  char note[80];
  long serial;
  double price;
} records[kCount];

static int by_name(const void* left, const void* right) {
  return strcmp(((const struct record*)left)->name, ((const struct record*)right)->name);
}

static void make(struct record* record, int serial) {
  static const char* const kWords[] = {"copper", "walnut", "linen", "granite", "amber"};
  const uint32_t random = next_random();
  char line[160];
  snprintf(line, sizeof line, "%s-%04x-%d,%d,%g,sold by the %s yard in lots of %5u",
           kWords[random % 5], random >> 16, serial, serial, (random >> 8) / 64.0,
           kWords[random % 3], random % 1000);
  char* next = strchr(line, ',');
  *next = 0;
  strncpy(record->name, line, sizeof record->name);
  record->serial = strtol(next + 1, &next, 10);
  record->price = strtod(next + 1, &next);
  strncpy(record->note, next + 1, sizeof record->note);
}

int main(void) {
  double sum = 0;
  for (int round = 0; round < 20; round++) {
    for (int i = 0; i < kCount; i++) make(&records[i], i);
    qsort(records, kCount, sizeof *records, by_name);
    for (int i = 0; i < kCount; i++) {
      if (strstr(records[i].note, "linen yard")) sum += records[i].price * (i % 7);
      sum += (double)(records[i].serial % 3 + strlen(strrchr(records[i].note, ' ')));
    }
  }
  printf("%.2f\n", sum);
}

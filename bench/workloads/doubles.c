// Formats doubles and parses them back.
#include <stdio.h>
#include <stdlib.h>

#include "../random.h"

int main(void) {
  char text[64];
  double sum = 0;
  long length = 0;
  for (int i = 0; i < 400000; i++) {
    const double numerator = next_random();
    const double value = numerator / (1 + next_random() % 100000);
    length += snprintf(text, sizeof text, "%.17g", value);
    sum += strtod(text, NULL);
    length += snprintf(text, sizeof text, "%.3f", value);
    sum += strtod(text, NULL);
  }
  printf("%ld %.17g\n", length, sum);
}

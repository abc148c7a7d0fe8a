#include <stdio.h>

int main(int argc, char** argv) {
  char item[16];
  unsigned count;
  double price;
  // NOLINTNEXTLINE(bugprone-unchecked-string-to-number-conversion): sscanf is what is measured.
  if (sscanf(argc > 1 ? argv[1] : "pear 3 0.45", "%15s %u %lf", item, &count, &price) != 3) {
    fprintf(stderr, "usage: %s 'ITEM COUNT PRICE'\n", argv[0]);
    return 1;
  }
  printf("%s: %.2f\n", item, count * price);
  return 0;
}

// Prints many short lines.
#include <stdio.h>

int main(void) {
  for (int i = 0; i < 200000; i++) printf("line %d of %s\n", i, "many");
}

#include <stdio.h>
#include <stdlib.h>

int main(int argc, char** argv) {
  const double celsius = strtod(argc > 1 ? argv[1] : "36.6", NULL);
  char text[32];
  snprintf(text, sizeof text, "%.1f F", celsius * 9 / 5 + 32);
  puts(text);
  return 0;
}

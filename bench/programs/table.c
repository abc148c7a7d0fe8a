#include <stdio.h>

int main(int argc, char** argv) {
  for (int row = argc; row <= 5; row++) printf("%2d %-6s %#06x\n", row, "square", row * row);
  return 0;
}

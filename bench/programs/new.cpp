#include <cstdio>

int main(int argc, char** /*argv*/) {
  const int* volatile number = new int(argc);
  printf("%d\n", *number);
  delete number;
}

// Prints many short lines through iostreams.
#include <iostream>

int main() {
  for (int i = 0; i < 200000; i++) std::cout << "line " << i << " of many\n";
}

// Writes a file of measurements and reads it back.
#include <fstream>
#include <iostream>
#include <string>

int main() {
  std::ofstream("measurements.txt") << "# depth\n"
                                    << 3 << ' ' << 1.25 << '\n'
                                    << 4 << ' ' << 2.5 << '\n';

  std::ifstream file("measurements.txt");
  std::string title;
  if (!std::getline(file, title)) {
    std::cerr << "cannot read the measurements\n";
    return 1;
  }
  double total = 0;
  int count = 0;
  for (double depth = 0; file >> count >> depth;) total += count * depth;
  std::cout << title << ": " << total << '\n';
}

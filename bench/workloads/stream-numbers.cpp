// Writes integers and doubles to string streams and reads them back.
#include <iomanip>
#include <iostream>
#include <sstream>

int main() {
  double sum = 0;
  for (int round = 0; round < 3000; round++) {
    std::stringstream text;
    text << std::setprecision(10);
    for (int i = 0; i < 100; i++) text << round * 1009 + i << ' ' << (round + i) / 7.0 << '\n';
    int whole = 0;
    for (double fraction = 0; text >> whole >> fraction;) sum += whole + fraction;
  }
  std::cout << std::fixed << sum << '\n';
}

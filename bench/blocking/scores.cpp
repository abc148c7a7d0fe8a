// A console program that sleeps between its lines.
#include <emscripten.h>

#include <iomanip>
#include <iostream>
#include <map>
#include <string>

int main() {
  std::map<std::string, double> scores;
  for (int round = 1; round <= 3; round++) {
    scores["player " + std::to_string(round % 2)] += 1.0 / round;
    for (const auto& [name, score] : scores) {
      std::cout << std::setw(10) << name << ' ' << score << '\n';
    }
    emscripten_sleep(1);
  }
}

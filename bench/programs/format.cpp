// A table printed with std::format.
#include <format>
#include <iostream>
#include <string>
#include <vector>

namespace {

struct Planet {
  std::string name;
  int moons;
  double mass;
};

}  // namespace

int main() {
  const std::vector<Planet> planets = {
      {"Earth", 1, 1.0}, {"Mars", 2, 0.107}, {"Saturn", 274, 95.16}};
  for (const auto& [name, moons, mass] : planets) {
    std::cout << std::format("{:<8}|{:>4}|{:8.2f}|{}\n", name, moons, mass, mass / 3);
  }
}

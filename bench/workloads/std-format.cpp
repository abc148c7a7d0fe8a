// Formats many short lines with std::format.
#include <cstdio>
#include <format>
#include <string>

int main() {
  size_t size = 0;
  for (int i = 0; i < 400000; i++) {
    const std::string line = std::format("{:>6} {:<8} {:.3f} {}", i, "item", i / 7.0, i * 0.25);
    size += line.size() + line[line.size() / 2];
  }
  std::printf("%zu\n", size);
}

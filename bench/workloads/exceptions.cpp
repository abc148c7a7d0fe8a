// Calls through frames that have destructors; one call in 64 throws.
#include <cstdio>
#include <stdexcept>
#include <string>

namespace {

[[gnu::noinline]] size_t descend(int depth, int value) {
  const std::string label(static_cast<size_t>(depth), 'x');
  if (depth > 0) return label.size() + descend(depth - 1, value);
  if (value % 64 == 0) throw std::runtime_error("a multiple of 64");
  return 1;
}

}  // namespace

int main() {
  size_t sum = 0;
  for (int i = 0; i < 1000000; i++) {
    try {
      sum += descend(6, i);
    } catch (const std::exception& error) {
      sum += static_cast<size_t>(error.what()[0]);
    }
  }
  std::printf("%zu\n", sum);
}

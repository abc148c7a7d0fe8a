// Formats numbers, text and a container.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <vector>

int main(int argc, char** /*argv*/) {
  fmt::print("{:>8} {:#x} {:.3f} {}\n", "text", 255 * argc, 3.14159 * argc, std::vector{1, argc});
}

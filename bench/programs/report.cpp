// Formats amounts with manipulators and a facet of its own.
#include <iomanip>
#include <iostream>
#include <locale>
#include <sstream>
#include <string>

namespace {

struct Thousands : std::numpunct<char> {
  [[nodiscard]] std::string do_grouping() const override { return "\3"; }
};

std::string amount(double value) {
  std::ostringstream text;
  text.imbue(std::locale(text.getloc(), new Thousands));
  text << std::fixed << std::setprecision(2) << value;
  return text.str();
}

}  // namespace

int main() {
  double balance = 12000;
  for (int year = 2030; year < 2035; year++, balance *= 1.04) {
    std::cout << year << std::setfill('.') << std::setw(16) << amount(balance) << "  " << std::hex
              << std::showbase << year << std::dec << '\n';
  }
}

#include <cstdio>
#include <map>
#include <string>

int main(int argc, char** /*argv*/) {
  std::map<std::string, double> prices{{"tea", 1.5 * argc}, {"cake", 2}};
  for (const auto& [name, price] : prices) printf("%s %f\n", name.c_str(), price);
}

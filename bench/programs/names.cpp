// Containers and strings, printed with stdio.
#include <cstdio>
#include <string>
#include <vector>

int main(int argc, char**) {
  std::vector<std::string> names(argc + 3);
  int number = -2;
  for (std::string& name : names) name = "room " + std::to_string(number++);
  for (const std::string& name : names) std::puts(name.c_str());
}

// Counts the words of its arguments, or of a proverb when it has none.
#include <iomanip>
#include <iostream>
#include <map>
#include <sstream>
#include <string>

int main(int argc, char** argv) {
  std::string text = argc > 1 ? "" : "the same fire that melts the butter hardens the clay";
  for (int index = 1; index < argc; ++index) text += std::string(argv[index]) + " ";

  std::map<std::string, int> counts;
  std::istringstream words(text);
  for (std::string word; words >> word;) ++counts[word];
  for (const auto& [word, count] : counts) {
    std::cout << std::setw(10) << word << " " << std::string(count, '#') << "\n";
  }
}

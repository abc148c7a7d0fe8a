#include "api.h"

int add(int a, int b) { return a + b; }
double mix(double from, double to, double share) { return from + (to - from) * share; }
int last_byte(const std::string& text) { return text.back(); }
std::string echo(const std::string& text) { return text; }
float last_number(std::span<const float> numbers) { return numbers.back(); }
int Counter::add(int step) { return count_ += step; }
double Average::include(double sample) { return mean_ = (mean_ + sample) / 2; }

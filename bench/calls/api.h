// The functions do next to nothing, so that the time is the call's.
#pragma once

#include <span>
#include <string>

int add(int a, int b);
double mix(double from, double to, double share);
int last_byte(const std::string& text);
std::string echo(const std::string& text);
float last_number(std::span<const float> numbers);

class Counter {
 public:
  int add(int step);

 private:
  int count_ = 0;
};

class Average {
 public:
  double include(double sample);

 private:
  double mean_ = 0;
};

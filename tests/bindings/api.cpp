#include "api.h"

#include <unistd.h>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <stdexcept>
#include <utility>

struct Database {
  std::string name;
  Tracked tracked;
};

namespace {

int live_objects = 0;
std::shared_ptr<Shape> kept;
std::function<void(Counter&)> current_listener;
void (*current_handler)(int);

}  // namespace

int verbosity = 3;

Tracked::Tracked() { ++live_objects; }
Tracked::Tracked(const Tracked&) { ++live_objects; }
Tracked::~Tracked() { --live_objects; }
int alive() { return live_objects; }
uintptr_t heapEnd() { return reinterpret_cast<uintptr_t>(sbrk(0)); }

double power(double base, int exponent) { return std::pow(base, exponent); }
uint64_t next(uint64_t number) { return number + 1; }
bool flip(bool in) { return !in; }

std::string kind(int) { return "int"; }
std::string kind(unsigned) { return "unsigned"; }
std::string kind(float) { return "float"; }
std::string kind(double) { return "double"; }
std::string kind(bool) { return "bool"; }
std::string kind(const char*) { return "text"; }
std::string kind(const std::vector<std::string>&) { return "list"; }

const char* characters(const std::string& text) { return text.empty() ? nullptr : text.c_str(); }
std::string_view trim(std::string_view text) { return text.substr(text.find_first_not_of(' ')); }
std::u16string wide(std::u16string text) { return text; }

std::optional<std::string> greet(std::optional<std::string> name) {
  if (name) name->insert(0, "Hi ");
  return name;
}

void fail(const std::string& why) {
  const Tracked local;
  throw std::invalid_argument(why);
}

float sum(std::span<const float> numbers) { return std::reduce(numbers.begin(), numbers.end()); }

void scale(std::span<double> numbers, double factor) {
  for (double& number : numbers) number *= factor;
}

std::vector<int16_t> reversed(std::vector<int16_t> numbers) {
  std::ranges::reverse(numbers);
  return numbers;
}

std::vector<std::string> split(std::string_view text, char separator) {
  std::vector<std::string> words(1);
  for (const char character : text) {
    if (character == separator) {
      words.emplace_back();
    } else {
      words.back() += character;
    }
  }
  return words;
}

geo::Route geo::extend(Route route, const Point& point) {
  route.points.push_back(point);
  return route;
}

double geo::width(std::span<const Point> points) { return points.back().x - points.front().x; }

Counter::Counter(const std::string& digits) : count(std::stoi(digits)) {}

Counter Counter::sum(const std::vector<Counter>& counters) {
  Counter total;
  for (const Counter& counter : counters) total.add(counter.count);
  return total;
}

double Square::area() const { return side_ * side_; }
std::unique_ptr<Shape> makeShape(double side) { return std::make_unique<Square>(side); }
double consume(std::unique_ptr<Shape> shape) { return shape->area(); }
std::shared_ptr<Shape> keep(std::shared_ptr<Shape> shape) {
  return std::exchange(kept, std::move(shape));
}
std::string nameOf(const Named* named) { return named != nullptr ? named->name() : "nobody"; }

std::string visit(const std::function<std::string(const std::string&, geo::Point)>& visitor) {
  const Tracked local;
  return visitor("here", {3, 4}) + ".";
}

void listen(std::function<void(Counter&)> listener) { current_listener = std::move(listener); }

int notify() {
  Counter counter;
  if (current_listener) current_listener(counter);
  return counter.count;
}

Database* db_open(const char* name) { return name != nullptr ? new Database{name, {}} : nullptr; }
const char* db_name(const Database* database) { return database->name.c_str(); }
void db_close(Database* database) { delete database; }

void fill(uint8_t* bytes, size_t size, uint32_t* count) {
  std::iota(bytes, bytes + size, 254);
  *count += size;
}

int call_twice(int (*callback)(double, const char*), double number) {
  return callback(number, "é") + callback(number, nullptr);
}

void set_handler(void (*handler)(int)) { current_handler = handler; }
void raise_event(int event) { current_handler(event); }

int report(const char*, ...) { return 0; }
void divide(int number, int& remainder) { remainder = number % 2; }
std::map<int, int> table() { return {}; }

// Every feature of --bind-header; header-checks.js has the expectations.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#define API_VERSION "1.2"
#define API_FLAGS ((1u << 31) | 1)
#define API_PUBLIC __attribute__((visibility("default")))

inline constexpr double kHalf = 0.5;
enum { kAnswer = 42 };
extern int verbosity;

int alive();
uintptr_t heapEnd();

/// Raises a number to a power.
/// \param base any number
double power(double base, int exponent = 2);
uint64_t next(uint64_t number);
bool flip(bool in);

std::string kind(int value);
std::string kind(unsigned value);
std::string kind(float value);
std::string kind(double value);
std::string kind(bool value);
std::string kind(const char* value);
std::string kind(const std::vector<std::string>& value);

const char* characters(const std::string& text);
std::string_view trim(std::string_view text);
std::u16string wide(std::u16string text);
std::optional<std::string> greet(std::optional<std::string> name);
void fail(const std::string& why);

float sum(std::span<const float> numbers);
void scale(std::span<double> numbers, double factor);
std::vector<int16_t> reversed(std::vector<int16_t> numbers);
std::vector<std::string> split(std::string_view text, char separator = ' ');

namespace geo {

enum class Unit : uint8_t { Metre, Foot = 200 };

struct Point {
  double x, y;
};

struct Route {
  std::string name;
  std::vector<Point> points;
  int64_t ids[2];
  std::optional<Unit> unit;
  int lanes = 2;  // How many there are.
  std::vector<Route> branches;
};

Route extend(Route route, const Point& point);
double width(std::span<const Point> points);

}  // namespace geo

struct Tracked {
  Tracked();
  Tracked(const Tracked&);
  Tracked& operator=(const Tracked&) = default;
  ~Tracked();
};

/** Counts. */
class Counter : Tracked {
 public:
  enum Mode { Up, Down };

  explicit Counter(int start = 0) : count(start) {}
  explicit Counter(const std::string& digits);
  int add(int step = 1) { return count += step; }
  std::string access() { return "mutable"; }
  std::string access() const { return "const"; }
  const Counter& view() const { return *this; }
  Counter operator+(const Counter& other) const;
  static Counter sum(const std::vector<Counter>& counters);

  int count;
  static constexpr int kLimit = 9;

 private:
  void hidden();
};

struct Holder {
  Counter counter;
  geo::Point place{1, 2};
};

class Named {
 public:
  virtual ~Named() = default;
  virtual std::string name() const = 0;
};

class Shape : Tracked {
 public:
  virtual ~Shape() = default;
  virtual double area() const = 0;
};

class Square : public Shape, public Named {
 public:
  explicit Square(double side) : side_(side) {}
  double area() const override;
  std::string name() const override { return "square"; }

 private:
  double side_;
};

std::unique_ptr<Shape> makeShape(double side);
double consume(std::unique_ptr<Shape> shape);
std::shared_ptr<Shape> keep(std::shared_ptr<Shape> shape);
std::string nameOf(const Named* named);

std::string visit(const std::function<std::string(const std::string& word, geo::Point)>& visitor);
void listen(std::function<void(Counter&)> listener);
int notify();

extern "C" {

typedef struct Database Database;
Database* db_open(const char* name);
const char* db_name(const Database* database);
void db_close(Database* database);

void fill(uint8_t* bytes, size_t size, uint32_t* count);
int call_twice(int (*callback)(double number, const char* text), double number);
void set_handler(void (*handler)(int));
void raise_event(int event);
}

// None of these can be bound.
int report(const char* pattern, ...);
void divide(int number, int& remainder);
std::map<int, int> table();
void never_defined();
template <typename T>
T identity(T value);

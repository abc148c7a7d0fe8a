// Declarations that are legal and awkward. None of them may break the link.
#pragma once

#include <array>
#include <cstdio>
#include <ctime>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#define NEGATIVE (-5)
#define BIG 5000000000LL
#define In "a name that the generated code uses"
#define HALF_AN_EXPRESSION 1 +

struct Cell {
  int x;
};
struct Slice {
  const char* data;
  size_t size;
};
struct Array {
  int size() const { return 0; }
  static int name() { return 5; }
};

struct StackOnly {
  StackOnly() {}
  void* operator new(size_t) = delete;
};
struct Tree {
  Tree() {}
  std::vector<std::unique_ptr<Tree>> children;
};

class Single {
  ~Single() {}

 public:
  static Single& get() {
    static Single* single = new Single;
    return *single;
  }
  unsigned bits : 3 = 2;
  int pair[2] = {1, 2};
  const char* text = "a";
  Single* next = nullptr;
  union {
    int integer;
    float real;
  };
};

struct Top {
  virtual ~Top() {}
  int top = 1;
};
struct Left : virtual Top {
  int left = 2;
};
struct Right : virtual Top {
  int right = 4;
};
struct Diamond : Left, Right {};
inline int weigh(Right& object) { return object.top + object.right; }

namespace outer {
inline namespace v1 {
struct Cell {
  int y;
};
inline Cell make() { return {1}; }
}  // namespace v1
}  // namespace outer

inline int table[3] = {1, 2, 3};
inline const char* const names[] = {"a", "b"};
enum class Wide : long long { Far = 1LL << 40 };

inline void print(int number) { std::printf("%d\n", number); }
inline int then() { return 1; }
inline int héllo() { return 1; }
inline int clash(int) { return 1; }
inline int clash(int, int = 0) { return 2; }
inline Wide wide(Wide value) { return value; }
inline Slice slice() { return {"abc", 1}; }
inline long nanoseconds(FILE*, timespec time) { return time.tv_nsec; }
inline std::string moved(std::string&& text) { return text; }
inline std::vector<bool> bits(std::vector<bool> values) { return values; }
inline std::vector<std::vector<int>> rows(const std::vector<std::vector<int>>& all) { return all; }
inline std::array<Cell, 2> cells(std::array<Cell, 2> both) { return both; }
inline std::optional<Array> maybe(std::optional<Array> value) { return value; }
inline std::span<const std::byte> bytes(std::span<const std::byte> all) { return all; }
inline int copy(Tree tree) { return tree.children.size(); }
inline int second(const int (&pair)[2]) { return pair[1]; }
inline int partly(int number, std::pair<int, int> = {}) { return number; }

inline std::vector<std::unique_ptr<Tree>> forest() { return std::vector<std::unique_ptr<Tree>>(1); }

inline int ask(const std::function<int(std::vector<float>, const char*, int64_t)>& callback) {
  return callback({1}, "x", 3);
}

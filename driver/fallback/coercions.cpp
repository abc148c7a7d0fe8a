#include "fallback/coercions.h"

#include <algorithm>
#include <vector>

#include "llvm/ADT/StringSwitch.h"

namespace kiln {
namespace {

using llvm::StringRef;

// An expression's last operation, ordered by how loosely it binds. The shifts bind alike, so one
// with an unsigned shift anywhere counts as that.
enum class Operation { Tighter, SignedShift, UnsignedShift, Comparison, Bitwise };

// wasm2js puts spaces around each binary operator.
Operation extended(Operation so_far, StringRef word) {
  using enum Operation;
  if (word == "=" || word == "?" || word == ":") return Tighter;
  return std::max(so_far, llvm::StringSwitch<Operation>(word)
                              .Cases({"<<", ">>"}, SignedShift)
                              .Case(">>>", UnsignedShift)
                              .Cases({"<", "<=", ">", ">=", "==", "!="}, Comparison)
                              .Cases({"&", "^", "|"}, Bitwise)
                              .Default(Tighter));
}

bool ends_expression(StringRef rest) {
  return rest.empty() || StringRef(")];,\n").contains(rest.front());
}

}  // namespace

std::string without_spare_coercions(std::string_view functions) {
  constexpr StringRef kCoercion = " | 0";
  std::string result;
  // For each bracket that is open.
  std::vector<Operation> operations{Operation::Tighter};
  for (StringRef rest = functions; !rest.empty();) {
    Operation& last = operations.back();
    if ((last == Operation::SignedShift || last == Operation::Bitwise) &&
        rest.starts_with(kCoercion) && ends_expression(rest.drop_front(kCoercion.size()))) {
      rest = rest.drop_front(kCoercion.size());
      continue;
    }
    const char next = rest.front();
    rest = rest.drop_front();
    result += next;
    if (next == ' ') {
      // No operator is longer.
      last = extended(last, rest.take_front(4).split(' ').first);
    } else if (next == '(' || next == '[') {
      operations.push_back(Operation::Tighter);
    } else if ((next == ')' || next == ']') && operations.size() > 1) {
      operations.pop_back();
    } else if (next == ',' || next == ';' || next == '\n') {
      last = Operation::Tighter;
    }
  }
  return result;
}

}  // namespace kiln

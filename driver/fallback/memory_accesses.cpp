#include "fallback/memory_accesses.h"

#include <map>

#include "glue/quoting.h"
#include "llvm/ADT/StringRef.h"
#include "support/diagnostics.h"
#include "support/text.h"

namespace kiln {
namespace {

using llvm::StringRef;

struct View {
  StringRef start;
  const char* type;
  StringRef shift;
};

constexpr View kViews[] = {{"HEAP8[", "Int8", " >> 0"},      {"HEAPU8[", "Uint8", " >> 0"},
                           {"HEAP16[", "Int16", " >> 1"},    {"HEAPU16[", "Uint16", " >> 1"},
                           {"HEAP32[", "Int32", " >> 2"},    {"HEAPU32[", "Uint32", " >> 2"},
                           {"HEAPF32[", "Float32", " >> 2"}, {"HEAPF64[", "Float64", " >> 3"}};

// The code has no strings, comments or regular expressions, so brackets are all that can nest.
class Rewriter {
 public:
  Rewriter(StringRef code, bool shortens) : rest_(code), shortens_(shortens) {}

  std::string rewrite() {
    std::string code;
    while (!rest_.empty()) {
      code += take_expression();
      code += take(1);
    }
    for (const auto& entry : accessors_) code += entry.second;
    return code;
  }

 private:
  StringRef take(size_t size) {
    const StringRef taken = rest_.take_front(size);
    rest_ = rest_.drop_front(taken.size());
    return taken;
  }

  // Up to a comma, the end of a statement or the bracket that closes what it is in.
  std::string take_expression() {
    std::string text;
    for (size_t depth = 0; !rest_.empty();) {
      const char next = rest_.front();
      if (is_identifier_character(next)) {
        const bool is_in_brackets = text.ends_with('(');
        text += take_word(is_in_brackets);
        continue;
      }
      const bool closes = next == ')' || next == ']';
      if (depth == 0 && (closes || next == ',' || next == ';' || next == '\n')) break;
      depth += static_cast<size_t>(next == '(' || next == '[');
      depth -= static_cast<size_t>(closes);
      text += take(1);
    }
    return text;
  }

  std::string take_word(bool is_in_brackets) {
    if (rest_.front() == 'H') {
      for (const View& view : kViews) {
        if (rest_.consume_front(view.start)) return take_access(view, is_in_brackets);
      }
    }
    return take(rest_.find_if_not(is_identifier_character)).str();
  }

  std::string take_access(const View& view, bool is_in_brackets) {
    const std::string index = take_expression();
    take(1);
    StringRef address = index;
    if (!address.consume_back(view.shift)) {
      fail({format("wasm2js wrote an access that Kiln does not know: {}{}]", view.start, index)});
    }
    if (rest_.consume_front(" = ")) return access("set", view, address, take_expression());
    // What it reads is an integer already.
    if (is_in_brackets && rest_.starts_with(" | 0)")) rest_.consume_front(" | 0");
    // A stack that has overflowed is written before it is read.
    if (view.shift == " >> 0") return format("{}{}]", view.start, address);
    return access("get", view, address, "");
  }

  std::string access(const char* verb, const View& view, StringRef address, std::string value) {
    const std::string method = format("{}{}", verb, view.type);
    const auto direct = [&](StringRef at, StringRef stored) {
      return format("{}.{}({}{}{}{})", kDataView, method, at, stored.empty() ? "" : ", ", stored,
                    view.shift == " >> 0" ? "" : ", 1");
    };
    if (!shortens_) return direct(address, value);
    const std::string name = "kiln$" + method;
    const StringRef parameter = value.empty() ? "" : "value";
    if (!accessors_.contains(name)) {
      accessors_[name] = format("function {}(address, {}) {{ return {}; }\n", name, parameter,
                                direct("address | 0", parameter));
    }
    if (address.starts_with("(") && address.ends_with(" | 0)") && is_one_group(address)) {
      address = address.drop_front().drop_back(StringRef(" | 0)").size());
    }
    return format("{}(({}){}{})", name, address, value.empty() ? "" : ", ", value);
  }

  // Whether the opening bracket only closes at the end.
  static bool is_one_group(StringRef text) {
    int depth = 0;
    for (const char character : text.drop_back()) {
      depth += static_cast<int>(character == '(') - static_cast<int>(character == ')');
      if (depth == 0) return false;
    }
    return true;
  }

  StringRef rest_;
  bool shortens_;
  std::map<std::string, std::string> accessors_;
};

}  // namespace

std::string rewrite_memory_accesses(std::string_view functions, bool shortens) {
  return Rewriter(functions, shortens).rewrite();
}

}  // namespace kiln

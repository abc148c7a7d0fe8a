// Spells the type of an uncaught exception. It knows the names that exception types usually have
// (namespaces, templates, pointers) and gives up on the rest, at a fiftieth of __cxa_demangle's
// size.
#include <cstddef>

#include "description.h"

namespace {

// Each entry is a type's letter, its name and a NUL.
constexpr char kBuiltinTypes[] =
    "asigned char\0bbool\0cchar\0ddouble\0elong double\0ffloat\0hunsigned char\0iint\0"
    "junsigned int\0llong\0munsigned long\0sshort\0tunsigned short\0vvoid\0wwchar_t\0"
    "xlong long\0yunsigned long long\0";
constexpr char kTypeSuffixes[] = "P*\0K const\0R&\0";
constexpr char kLiteralSuffixes[] = "i\0ju\0ll\0mul\0";
constexpr char kAnonymousNamespace[] = "12_GLOBAL__N_1";

// Returns the text for `letter` in one of the tables above, or null.
const char* look_up(const char* table, char letter) {
  while (*table) {
    if (*table++ == letter) return table;
    while (*table++) {
    }
  }
  return nullptr;
}

bool is_digit(char character) { return character >= '0' && character <= '9'; }

class TypeSpeller {
 public:
  char* spell(const char* mangled) {
    in_ = mangled;
    size_ = remembered_ = 0;
    if (!type() || *in_ || size_ == kCapacity) return nullptr;
    text_[size_] = 0;
    return text_;
  }

 private:
  static constexpr size_t kCapacity = 1024;
  static constexpr size_t kMostRemembered = 37;  // What a one-character back reference can reach.

  struct Span {
    size_t start;
    size_t end;
  };

  bool take(const char* expected) {
    const char* next = in_;
    while (*expected) {
      if (*next++ != *expected++) return false;
    }
    in_ = next;
    return true;
  }

  void write(const char* text, size_t most = kCapacity) {
    while (most-- && *text && size_ < kCapacity) text_[size_++] = *text++;
  }

  void remember(size_t start) {
    if (remembered_ < kMostRemembered) spans_[remembered_++] = {start, size_};
  }

  bool type() {
    const size_t start = size_;
    if (const char* builtin = look_up(kBuiltinTypes, *in_)) {
      in_++;
      write(builtin);
      return true;
    }
    const char* suffix = look_up(kTypeSuffixes, *in_);
    if (!suffix) return name();
    in_++;
    if (!type()) return false;
    write(suffix);
    remember(start);
    return true;
  }

  bool name() {
    const size_t start = size_;
    const bool nested = take("N");
    if (take("St")) write("std");
    do {
      if (take("I")) {
        if (!template_arguments()) return false;
      } else if (take("S")) {
        if (!back_reference()) return false;
        continue;
      } else {
        if (size_ > start) write("::");
        if (!identifier()) return false;
      }
      remember(start);
    } while (nested ? !take("E") : *in_ == 'I');
    return true;
  }

  bool identifier() {
    if (take(kAnonymousNamespace)) {
      write("(anonymous namespace)");
      return true;
    }
    size_t length = 0;
    while (is_digit(*in_)) length = length * 10 + (*in_++ - '0');
    if (!length) return false;
    write(in_, length);
    while (length-- && *in_) in_++;
    return true;
  }

  // "S_" is the first thing remembered, "S0_" the second, and so on in base 36.
  bool back_reference() {
    size_t index = 0;
    if (*in_ && *in_ != '_') {
      index = 1 + (is_digit(*in_) ? *in_ - '0' : *in_ - 'A' + 10);
      in_++;
    }
    if (index >= remembered_ || !take("_")) return false;
    write(text_ + spans_[index].start, spans_[index].end - spans_[index].start);
    return true;
  }

  bool template_arguments() {
    for (const char* separator = "<"; !take("E"); separator = ", ") {
      write(separator);
      if (!(take("L") ? integer() : type())) return false;
    }
    write(">");
    return true;
  }

  bool integer() {
    const char* suffix = look_up(kLiteralSuffixes, *in_);
    if (!suffix) return false;
    for (in_++; is_digit(*in_);) write(in_++, 1);
    write(suffix);
    return take("E");
  }

  const char* in_;
  size_t size_;
  size_t remembered_;
  Span spans_[kMostRemembered];
  char text_[kCapacity];
};

}  // namespace

const char* __cxxabiv1::spell_type_name(const char* mangled) {
  static thread_local TypeSpeller speller;
  const char* spelled = speller.spell(mangled);
  return spelled ? spelled : mangled;
}

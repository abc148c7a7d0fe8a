#include "debug/mapping_segments.h"

#include <optional>

namespace kiln {
namespace {

constexpr std::string_view kDigits =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
constexpr int kDigitBits = 5;
constexpr uint64_t kContinues = 1 << kDigitBits;

std::optional<int64_t> take_change(llvm::StringRef& text) {
  uint64_t bits = 0;
  for (int shift = 0; !text.empty() && shift < 35; shift += kDigitBits) {
    const size_t digit = kDigits.find(text.front());
    if (digit == std::string_view::npos) break;
    text = text.drop_front();
    bits |= (digit % kContinues) << shift;
    if (digit < kContinues) return static_cast<int64_t>(bits / 2) * (bits % 2 == 0 ? 1 : -1);
  }
  return std::nullopt;
}

}  // namespace

void add_change(std::string& text, int64_t change) {
  uint64_t bits = change < 0 ? (-change * 2) + 1 : change * 2;
  for (; bits >= kContinues; bits >>= kDigitBits) text += kDigits[kContinues + (bits % kContinues)];
  text += kDigits[bits];
}

size_t take_segment(llvm::StringRef& text, MappingFields& fields) {
  size_t count = 0;
  for (; !text.empty() && !text.consume_front(","); ++count) {
    const std::optional<int64_t> change = take_change(text);
    if (!change || count == fields.size()) return 0;
    fields[count] += *change;
  }
  return count;
}

}  // namespace kiln

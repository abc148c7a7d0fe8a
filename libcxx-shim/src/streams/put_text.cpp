// Writes text to a stream of char. Compiled here once, instead of in each file that prints.
#include "put_text.h"

#include "installed.h"

bool __kiln::put_field(std::ostream& stream, std::string_view text, size_t prefix_size) {
  if (const std::streamsize size = text.size(); stream.width() > size) {
    const auto adjust = stream.flags() & std::ios::adjustfield;
    size_t before = adjust == std::ios::internal ? prefix_size : 0;
    if (adjust == std::ios::left) before = size;
    if (!put_text(stream, {text.begin(), before})) return false;
    text.remove_prefix(before);

    char padding[32];
    __builtin_memset(padding, stream.fill(), sizeof padding);
    for (std::streamsize left = stream.width() - size; left > 0; left -= sizeof padding) {
      if (!put_text(stream, {padding, std::min<size_t>(left, sizeof padding)})) return false;
    }
  }
  if (!put_text(stream, text)) return false;
  stream.width(0);
  return true;
}

std::ostream& std::__put_character_sequence(ostream& stream, const char* text, size_t size) {
  try {
    const ostream::sentry ready(stream);
    if (ready && !__kiln::put_field(stream, {text, size}, 0)) {
      stream.setstate(ios::badbit | ios::failbit);
    }
  } catch (...) {
    stream.__set_badbit_and_consider_rethrow();
  }
  return stream;
}

template <>
char std::__widen_in<char>(const locale& locale, char character) {
  const auto* characters = installed<ctype<char>>(locale);
  return characters ? characters->widen(character) : character;
}

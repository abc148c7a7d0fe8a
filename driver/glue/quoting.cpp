#include "glue/quoting.h"

#include <clocale>
#include <cwctype>

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/ConvertUTF.h"
#include "llvm/Support/JSON.h"
#include "support/text.h"

namespace kiln {
namespace {

// In bytes; 0 if `text` starts with any other character.
size_t identifier_character_size(std::string_view text) {
  if (text.empty()) return 0;
  if (llvm::isASCII(text.front())) return is_identifier_character(text.front()) ? 1 : 0;
  static const auto unicode = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
  const llvm::ArrayRef<llvm::UTF8> bytes = llvm::arrayRefFromStringRef(text);
  const llvm::UTF8* end = bytes.begin();
  llvm::UTF32 character = 0;
  llvm::convertUTF8Sequence(&end, bytes.end(), &character, llvm::strictConversion);
  return unicode != nullptr && iswalpha_l(character, unicode) != 0 ? end - bytes.begin() : 0;
}

}  // namespace

std::string string_literal(std::string_view text) {
  const std::string valid =
      llvm::json::isUTF8(text) ? std::string(text) : llvm::json::fixUTF8(text);
  std::string json;
  llvm::raw_string_ostream(json) << llvm::json::Value(valid);
  std::string literal;
  for (const char character : json) {
    if (character == '<') {
      literal += "\\u003c";
    } else {
      literal += character;
    }
  }
  return literal;
}

std::string escape_html(std::string_view text) {
  std::string escaped;
  llvm::raw_string_ostream stream(escaped);
  llvm::printHTMLEscaped(text, stream);
  return escaped;
}

std::string encode_url(std::string_view name) {
  std::string url;
  for (const char character : name) {
    if (llvm::isAlnum(character) || llvm::StringRef("-_.!~*'()").contains(character)) {
      url += character;
    } else {
      url += "%" + llvm::toHex(llvm::StringRef(&character, 1));
    }
  }
  return url;
}

std::string encode_url_path(std::string_view path) {
  return replace_all(encode_url(path), "%2F", "/");
}

bool is_identifier_character(char character) {
  return llvm::isAlnum(character) || character == '_' || character == '$';
}

std::string_view leading_word(std::string_view text) {
  size_t size = 0;
  while (const size_t more = identifier_character_size(text.substr(size))) size += more;
  return text.substr(0, size);
}

bool is_identifier(std::string_view name) {
  return !name.empty() && !llvm::isDigit(name.front()) && leading_word(name) == name;
}

std::set<std::string> words_in(std::string_view code) {
  std::set<std::string> words;
  while (!code.empty()) {
    const std::string_view word = leading_word(code);
    if (!word.empty()) words.emplace(word);
    code.remove_prefix(std::max<size_t>(word.size(), 1));
  }
  return words;
}

}  // namespace kiln

#include "glue/quoting.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/JSON.h"

namespace kiln {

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

bool is_identifier_character(char character) {
  return llvm::isAlnum(character) || character == '_' || character == '$';
}

bool is_identifier(std::string_view name) {
  return !name.empty() && !llvm::isDigit(name.front()) &&
         llvm::all_of(name, is_identifier_character);
}

std::set<std::string> words_in(std::string_view code) {
  llvm::StringRef text = code;
  std::set<std::string> words;
  while (!(text = text.drop_until(is_identifier_character)).empty()) {
    const llvm::StringRef word = text.take_while(is_identifier_character);
    words.insert(word.str());
    text = text.drop_front(word.size());
  }
  return words;
}

}  // namespace kiln

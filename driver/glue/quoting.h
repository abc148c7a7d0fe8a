// Keeps users' text as text inside scripts, pages and URLs.
#pragma once

#include <set>
#include <string>
#include <string_view>

namespace kiln {

// A JSON and JavaScript string literal that is also safe inside a <script> element.
std::string string_literal(std::string_view text);

std::string escape_html(std::string_view text);

// A file name as a relative URL; the same as JavaScript's encodeURIComponent.
std::string encode_url(std::string_view name);
// The same for each name between its slashes.
std::string encode_url_path(std::string_view path);

// Of ASCII, which is all that generated code holds.
bool is_identifier_character(char character);

// The letters of any alphabet, digits, `_` and `$` that `text` starts with.
std::string_view leading_word(std::string_view text);

// Whether it can name a JavaScript variable, reserved words aside.
bool is_identifier(std::string_view name);

// Every such word.
std::set<std::string> words_in(std::string_view code);

}  // namespace kiln

// Both functions return whether the stream's buffer took all of the text.
#pragma once

#include <ostream>
#include <string_view>

namespace __kiln {

inline bool put_text(std::ostream& stream, std::string_view text) {
  return text.empty() || stream.rdbuf()->sputn(text.data(), text.size()) == std::ssize(text);
}

// Pads the text to the stream's width, which it then resets. Internal padding goes after
// `prefix_size` characters.
bool put_field(std::ostream& stream, std::string_view text, size_t prefix_size);

}  // namespace __kiln

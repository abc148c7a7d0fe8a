#include "options/words.h"

#include <cstdlib>

#include "support/diagnostics.h"
#include "support/files.h"

namespace kiln {
namespace {

// A few files that each name the next twice would otherwise take for ever.
constexpr size_t kMostResponseFiles = 1000;

class Expander {
 public:
  void add(const std::string& text, const std::string& source) {
    if (text.starts_with('@')) {
      add_file(text.substr(1));
    } else {
      words_.push_back({text, source});
    }
  }

  std::vector<Word> take() { return std::move(words_); }

 private:
  void add_file(const std::string& file) {
    std::error_code ignored;
    if (!std::filesystem::exists(file, ignored)) {
      fail({format("the response file {} does not exist", file)});
    }
    for (const std::string& outer : open_files_) {
      if (!std::filesystem::equivalent(outer, file, ignored)) continue;
      fail({format("the response file {} includes itself", file),
            {format("@{} stands in {}", file, open_files_.back())}});
    }
    if (++files_read_ > kMostResponseFiles) {
      fail({format("the response file {} is one too many: the limit is {}", file,
                   kMostResponseFiles)});
    }
    open_files_.push_back(file);
    for (const std::string& text : split_command_line(read_text_file(file))) add(text, file);
    open_files_.pop_back();
  }

  std::vector<Word> words_;
  Strings open_files_;
  size_t files_read_ = 0;
};

}  // namespace

std::vector<Word> expand_words(const Strings& command_line) {
  Expander expander;
  for (const std::string& text : command_line) expander.add(text, "");
  if (const char* extra = std::getenv("EMCC_CFLAGS")) {
    for (const std::string& text : split_command_line(extra)) expander.add(text, "EMCC_CFLAGS");
  }
  return expander.take();
}

}  // namespace kiln

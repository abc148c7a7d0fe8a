#include "options/words.h"

#include <cstdlib>

#include "llvm/Support/Allocator.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/Error.h"
#include "support/diagnostics.h"

namespace kiln {
namespace {

void add_word(const std::string& text, const std::string& source, std::vector<Word>& words) {
  if (!text.starts_with('@')) {
    words.push_back({text, source});
    return;
  }
  const std::string file = text.substr(1);
  llvm::BumpPtrAllocator allocator;
  llvm::SmallVector<const char*> expanded{text.c_str()};
  llvm::cl::ExpansionContext context(allocator, llvm::cl::TokenizeGNUCommandLine);
  if (llvm::Error error = context.expandResponseFiles(expanded)) {
    fail({format("in the response file {}: {}", file, llvm::toString(std::move(error)))});
  }
  // LLVM leaves the name of a missing file as it is.
  if (expanded.size() == 1 && expanded.front() == text) {
    fail({format("the response file {} does not exist", file)});
  }
  for (const char* word : expanded) words.push_back({word, file});
}

}  // namespace

std::vector<Word> expand_words(const Strings& command_line) {
  std::vector<Word> words;
  for (const std::string& text : command_line) add_word(text, "", words);
  if (const char* extra = std::getenv("EMCC_CFLAGS")) {
    for (const std::string& text : split_command_line(extra)) add_word(text, "EMCC_CFLAGS", words);
  }
  return words;
}

}  // namespace kiln

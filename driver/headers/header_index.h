// What a compile has to know about a cached module to be sure that it means the same as the text.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "llvm/ADT/StringRef.h"
#include "llvm/Support/MemoryBuffer.h"
#include "support/files.h"
#include "support/text.h"

namespace clang {
class Preprocessor;
}

namespace kiln {

// A line for each element, in order, so that reading one costs next to nothing.
using SortedLines = std::vector<llvm::StringRef>;

struct HeaderIndex {
  struct Header {
    // Relative to the root folder.
    llvm::StringRef path;
    uint64_t size = 0;
    // Positions in `headers`, in the order of the #include lines.
    std::vector<size_t> includes;
  };

  // Every file that went into the module.
  std::vector<Header> headers;
  // Every identifier in those.
  SortedLines mentioned_names;
  // What they have between <>, where another folder could offer a file of that name.
  SortedLines included_names;
  // All of Kiln's headers, in the module or not.
  SortedLines own_headers;
  // The result of describe_environment() when the module was made.
  llvm::StringRef environment;

  [[nodiscard]] bool mentions(llvm::StringRef name) const;
  [[nodiscard]] bool is_own(llvm::StringRef file) const;

  [[nodiscard]] std::string serialize() const;
  // The result points into `text`.
  static HeaderIndex parse(llvm::StringRef text);
};

// The path of a file below the root folder; empty for any other.
llvm::StringRef relative_to_root(llvm::StringRef file);

bool is_own_include_folder(llvm::StringRef folder);

// The predefined macros that the headers mention, and the order of Kiln's include folders.
std::string describe_environment(const clang::Preprocessor& preprocessor, const HeaderIndex& index);

}  // namespace kiln

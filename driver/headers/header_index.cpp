#include "headers/header_index.h"

#include <algorithm>
#include <set>

#include "clang/Lex/HeaderSearch.h"
#include "clang/Lex/Preprocessor.h"
#include "llvm/ADT/StringExtras.h"
#include "support/installation.h"

namespace kiln {
namespace {

constexpr llvm::StringLiteral kSectionBreak = "\n\n";

SortedLines split_lines(llvm::StringRef text) {
  const auto lines = llvm::split(text, '\n');
  return {lines.begin(), lines.end()};
}

HeaderIndex::Header parse_header(llvm::StringRef line) {
  const auto [path, rest] = line.split(' ');
  llvm::StringRef numbers = rest;
  HeaderIndex::Header header{.path = path};
  numbers.consumeInteger(10, header.size);
  while (numbers.consume_front(" ")) numbers.consumeInteger(10, header.includes.emplace_back());
  return header;
}

}  // namespace

bool HeaderIndex::mentions(llvm::StringRef name) const {
  return std::ranges::binary_search(mentioned_names, name);
}

bool HeaderIndex::is_own(llvm::StringRef file) const {
  return std::ranges::binary_search(own_headers, relative_to_root(file));
}

std::string HeaderIndex::serialize() const {
  Strings lines;
  for (const Header& header : headers) {
    lines.push_back(format("{} {}", header.path, header.size));
    for (const size_t included : header.includes) lines.back() += format(" {}", included);
  }
  return llvm::join_items(kSectionBreak, llvm::join(lines, "\n"), llvm::join(mentioned_names, "\n"),
                          llvm::join(included_names, "\n"), llvm::join(own_headers, "\n"),
                          environment);
}

HeaderIndex HeaderIndex::parse(llvm::StringRef text) {
  const auto next_section = [&] {
    const auto [section, rest] = text.split(kSectionBreak);
    text = rest;
    return split_lines(section);
  };
  HeaderIndex index;
  for (const llvm::StringRef line : next_section()) index.headers.push_back(parse_header(line));
  index.mentioned_names = next_section();
  index.included_names = next_section();
  index.own_headers = next_section();
  index.environment = text;
  return index;
}

llvm::StringRef relative_to_root(llvm::StringRef file) {
  return file.consume_front(root_folder().native()) && file.consume_front("/") ? file : "";
}

bool is_own_include_folder(llvm::StringRef folder) {
  return is_listed("cache/sysroot/include/c++/v1 clang/include cache/sysroot/include",
                   relative_to_root(folder));
}

std::string describe_environment(const clang::Preprocessor& preprocessor,
                                 const HeaderIndex& index) {
  std::set<llvm::StringRef> macros;
  for (const llvm::StringRef line : llvm::split(preprocessor.getPredefines(), '\n')) {
    llvm::StringRef rest = line;
    if (!rest.consume_front("#define ") && !rest.consume_front("#undef ")) continue;
    // -pthread defines this, and without that libc++ does.
    if (rest == "__STDCPP_THREADS__ 1") continue;
    if (index.mentions(rest.substr(0, rest.find_first_of(" (")))) macros.insert(line);
  }
  std::string text = llvm::join(macros, "\n");
  for (const clang::DirectoryLookup& folder :
       preprocessor.getHeaderSearchInfo().search_dir_range()) {
    if (is_own_include_folder(folder.getName())) {
      text += format("\n-I {}", relative_to_root(folder.getName()));
    }
  }
  return text;
}

}  // namespace kiln

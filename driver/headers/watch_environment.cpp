#include <algorithm>

#include "clang/Lex/HeaderSearch.h"
#include "clang/Lex/Preprocessor.h"
#include "headers/watch.h"

namespace kiln {
namespace fs = std::filesystem;
namespace {

// Listing the folder is far quicker than asking it for each of a thousand names.
void check_folder(const Path& folder, const SortedLines& names) {
  std::error_code ignored;
  for (const Path& entry : fs::directory_iterator(folder, ignored)) {
    const std::string start = entry.filename();
    for (auto name = std::ranges::lower_bound(names, start);
         name != names.end() && name->starts_with(start); ++name) {
      if (fs::is_regular_file(folder / name->str(), ignored)) {
        give_up(format("{} has its own <{}>", folder.native(), *name));
      }
    }
  }
}

}  // namespace

void check_environment(clang::Preprocessor& preprocessor, const HeaderIndex& index) {
  if (describe_environment(preprocessor, index) != index.environment) {
    give_up("the command line changes a macro or a folder that the headers use");
  }
  const clang::HeaderSearch& search = preprocessor.getHeaderSearchInfo();
  for (auto folder = search.angled_dir_begin(); folder != search.search_dir_end(); ++folder) {
    if (!folder->isNormalDir()) give_up("the include path holds something other than a folder");
    if (!is_own_include_folder(folder->getName())) {
      check_folder(folder->getName().str(), index.included_names);
    }
  }
}

}  // namespace kiln

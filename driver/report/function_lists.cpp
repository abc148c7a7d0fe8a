#include "report/function_lists.h"

#include <map>

#include "llvm/ADT/StringExtras.h"

namespace kiln {
namespace {

std::string list_before(const Path& module) { return module.string() + ".before"; }
std::string list_after(const Path& module) { return module.string() + ".after"; }

// From lines of "INDEX:NAME". In a module without names, Binaryen makes some up.
Strings read_names(const Path& file) {
  const std::string text = read_file(file);
  Strings names;
  for (const llvm::StringRef line : llvm::split(llvm::StringRef(text).rtrim(), '\n')) {
    names.emplace_back(line.split(':').second);
  }
  return names;
}

}  // namespace

Strings with_function_lists(Strings command, const Path& module) {
  command.insert(command.begin() + 1, "--symbolmap=" + list_before(module));
  command.push_back("--symbolmap=" + list_after(module));
  return command;
}

std::optional<std::vector<FunctionOrigin>> read_function_lists(const Path& module) {
  if (!std::filesystem::exists(list_after(module))) return {};
  const Strings before = read_names(list_before(module));
  std::map<llvm::StringRef, size_t> indices;
  for (const auto& [index, name] : llvm::enumerate(before)) indices[name] = index;
  std::vector<FunctionOrigin> origins;
  for (const llvm::StringRef name : read_names(list_after(module))) {
    // What Binaryen derives from a function has that one's name after a "$".
    const auto found = indices.find(indices.contains(name) ? name : name.rsplit('$').second);
    origins.push_back({name.str()});
    if (found != indices.end()) origins.back().index = found->second;
  }
  return origins;
}

}  // namespace kiln

#include "glue/short_names.h"

#include "glue/esbuild.h"
#include "glue/quoting.h"
#include "llvm/ADT/STLExtras.h"

namespace kiln {
namespace {

std::string nth_name(size_t index) {
  constexpr std::string_view kLetters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
  const size_t round = index / kLetters.size();
  return kLetters[index % kLetters.size()] + (round == 0 ? "" : std::to_string(round));
}

Strings private_names(const Program& program) {
  Strings names;
  for (const WasmImport& entry : program.wasm.imports()) {
    if (entry.name.starts_with("__") && host_symbols().contains(entry.name))
      names.push_back(entry.name);
  }
  if (program.uses("wasmExports")) return names;
  for (const WasmExport& entry : program.wasm.exports()) {
    const bool is_public = llvm::any_of(
        program.exports, [&](const PublicExport& other) { return other.wasm == &entry; });
    if (entry.name.starts_with("__") && !is_public) names.push_back(entry.name);
  }
  return names;
}

}  // namespace

Renames choose_short_names(const Program& program, std::string_view code) {
  const Config& config = program.config;
  Renames renames;
  if (!minifies_glue(config) || config.options.enabled("-lexports.js")) return renames;
  // Shorter names would move the code from where the source map says that it is.
  if (!config.files.source_map.empty()) return renames;
  const std::set<std::string> words = words_in(code);
  size_t index = 0;
  for (const std::string& name : private_names(program)) {
    if (!words.contains(name)) continue;
    while (program.imports(nth_name(index)) || program.wasm.find_export(nth_name(index)) != nullptr)
      ++index;
    renames[name] = nth_name(index++);
  }
  return renames;
}

std::string rename_words(std::string_view code, const Renames& renames) {
  std::string renamed;
  for (llvm::StringRef rest = code; !rest.empty();) {
    const llvm::StringRef gap = rest.take_until(is_identifier_character);
    const llvm::StringRef word = rest.drop_front(gap.size()).take_while(is_identifier_character);
    rest = rest.drop_front(gap.size() + word.size());
    const auto found = renames.find(word.str());
    renamed += gap;
    renamed += found == renames.end() ? word : found->second;
  }
  return renamed;
}

}  // namespace kiln

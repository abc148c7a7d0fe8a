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
  std::set<const WasmExport*> public_exports;
  for (const PublicExport& entry : program.exports) public_exports.insert(entry.wasm);
  for (const WasmExport& entry : program.wasm.exports()) {
    if (entry.name.starts_with("__") && !public_exports.contains(&entry))
      names.push_back(entry.name);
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
  while (!code.empty()) {
    const std::string_view word = code.substr(0, std::max<size_t>(leading_word(code).size(), 1));
    const auto found = word.starts_with("__") ? renames.find(std::string(word)) : renames.end();
    renamed += found == renames.end() ? word : found->second;
    code.remove_prefix(word.size());
  }
  return renamed;
}

}  // namespace kiln

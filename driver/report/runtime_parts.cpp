#include "report/runtime_parts.h"

#include "glue/quoting.h"
#include "glue/short_names.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Regex.h"
#include "report/script_map.h"

namespace kiln {
namespace {

constexpr llvm::StringRef kFolder = "js-glue/";
constexpr const char* kEntry = "written for this program";

using Declared = std::multimap<std::string, PartId>;

// One of the glue's modules. In them, only a top-level statement starts a line.
struct Module {
  std::string file;
  llvm::StringRef text;
  // By where they start.
  std::map<size_t, std::string> declarations{{0, "top level"}};
  std::set<std::string> imported;
  // Those that ship.
  std::map<std::string, PartId> parts;

  [[nodiscard]] bool is_entry() const { return file == kEntry; }

  // What a word can mean here, out of all that ships.
  [[nodiscard]] std::vector<PartId> look_up(const std::string& word, const Declared& all) const {
    if (parts.contains(word)) return {parts.at(word)};
    if (!imported.contains(word)) return {};
    const auto found = llvm::make_second_range(llvm::make_range(all.equal_range(word)));
    return {found.begin(), found.end()};
  }
};

Module outline(const ScriptMap::Source& source) {
  static const llvm::Regex declaration(
      R"(^(export )?(async )?(function\*?|const|let|class) ([[:alnum:]_$]+))");
  const llvm::StringRef text = source.text;
  const llvm::StringRef file = llvm::StringRef(source.path).rsplit(kFolder).second;
  if (file.empty()) return {.file = kEntry, .declarations = {{0, "imports, exports and start-up"}}};
  Module module{file.str(), text};
  for (const llvm::StringRef line : llvm::split(text, '\n')) {
    const size_t offset = line.data() - text.data();
    if (llvm::SmallVector<llvm::StringRef> groups; declaration.match(line, &groups)) {
      module.declarations[offset] = groups.back();
    } else if (line.starts_with("import ")) {
      module.imported.merge(words_in(text.substr(offset).split(" from ").first));
    }
  }
  return module;
}

// Where esbuild folds a condition away, the map gives its place for the name that follows it. So a
// part that seems unused is put down to whatever names it in the source.
void add_folded_uses(const Module& module, const Declared& declared, const std::set<PartId>& used,
                     Inventory& inventory) {
  size_t end = module.text.size();
  for (const auto& [start, name] : llvm::reverse(module.declarations)) {
    const llvm::StringRef text = module.text.slice(start, std::exchange(end, start));
    if (start == 0 || !module.parts.contains(name)) continue;
    for (const std::string& word : words_in(text.split("\n/**").first)) {
      for (const PartId part : module.look_up(word, declared)) {
        if (word != name && !used.contains(part))
          inventory[module.parts.at(name)].uses.insert(part);
      }
    }
  }
}

}  // namespace

RuntimeParts add_runtime(const Config& config, const ScriptSteps& steps, const Strings& place,
                         Inventory& inventory) {
  const MappedScript bundled = bundle_with_map(config, steps.entry, steps.constants);
  const ScriptMap map = read_script_map(bundled);
  std::vector<Module> modules;
  modules.reserve(map.sources.size());
  for (const ScriptMap::Source& source : map.sources) modules.push_back(outline(source));

  RuntimeParts runtime;
  Declared declared;
  std::set<std::tuple<size_t, PartId, std::string>> mentions;
  size_t copied = 0;
  const auto copy_until = [&](size_t end) {
    runtime.text += rename_words(llvm::StringRef(bundled.text).slice(copied, end), steps.renames);
    copied = std::max(copied, end);
  };
  for (const ScriptMap::Token& token : map.tokens) {
    Module& module = modules[token.source];
    const std::string& name =
        std::prev(module.declarations.upper_bound(token.source_offset))->second;
    if (!module.parts.contains(name)) {
      module.parts[name] = inventory.add(below(place, {module.file}), name);
      declared.emplace(name, module.parts[name]);
    }
    const PartId part = module.parts[name];
    if (runtime.starts.empty() || runtime.starts.rbegin()->second != part) {
      copy_until(token.offset);
      runtime.starts[runtime.text.size()] = part;
    }
    const std::string_view source = map.sources[token.source].text;
    mentions.emplace(token.source, part, leading_word(source.substr(token.source_offset)));
  }
  copy_until(bundled.text.size());

  std::set<PartId> used;
  for (const auto& [source, user, word] : mentions) {
    if (modules[source].is_entry())
      inventory.add_reason(user, Reason::Runtime, "Every program has this.");
    for (const PartId part : modules[source].look_up(word, declared)) {
      if (part == user) continue;
      inventory[user].uses.insert(part);
      used.insert(part);
    }
  }
  for (const Module& module : modules) add_folded_uses(module, declared, used, inventory);
  const std::set<std::string> named = words_in(steps.entry);
  for (const auto& [name, part] : declared) {
    if (named.contains(name)) runtime.entry_points.emplace(name, part);
  }
  return runtime;
}

}  // namespace kiln

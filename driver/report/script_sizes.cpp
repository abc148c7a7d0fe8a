#include "report/script_sizes.h"

#include <optional>

#include "glue/inline_code.h"
#include "report/runtime_parts.h"
#include "report/script_map.h"

namespace kiln {
namespace {

constexpr const char* kUsersCode = "your JavaScript";

// Whose each stretch of the script is, before it is compacted.
class Layout {
 public:
  explicit Layout(std::string_view script) : script_(script) {}

  // Finds `text`, preferably after what was last found, and gives it to the parts that start at
  // these offsets in it.
  void claim(std::string_view text, const std::map<size_t, PartId>& starts) {
    size_t found = script_.find(text, cursor_);
    if (found == std::string_view::npos) found = script_.find(text);
    if (found == std::string_view::npos) return;
    cursor_ = found + text.size();
    owners_.emplace(cursor_, std::nullopt);
    for (const auto& [offset, part] : starts) owners_[found + offset] = part;
  }

  void share_out(bool is_compacted, Inventory& inventory) const {
    std::vector<ScriptMap::Token> tokens;
    size_t end = script_.size();
    if (is_compacted) {
      const MappedScript compacted = compact_with_map(script_);
      tokens = read_script_map(compacted).tokens;
      end = compacted.text.size();
    } else {
      for (const auto& entry : owners_) tokens.push_back({entry.first, 0, entry.first});
    }
    for (const ScriptMap::Token& token : llvm::reverse(tokens)) {
      const size_t size = std::exchange(end, token.offset) - token.offset;
      const std::optional<PartId> owner =
          std::prev(owners_.upper_bound(token.source_offset))->second;
      if (owner) inventory[*owner].bytes += size;
    }
  }

 private:
  std::string_view script_;
  size_t cursor_ = 0;
  std::map<size_t, std::optional<PartId>> owners_{{0, std::nullopt}};
};

class ScriptMeasurer {
 public:
  ScriptMeasurer(const Program& program, const ScriptSteps& steps, Strings place,
                 Inventory& inventory)
      : program_(program),
        user_(program.javascript.user),
        place_(std::move(place)),
        inventory_(inventory),
        layout_(steps.joined) {
    RuntimeParts runtime =
        add_runtime(program.config, steps, below(place_, {"Kiln's runtime"}), inventory);
    layout_.claim(runtime.text, runtime.starts);
    variables_ = std::move(runtime.entry_points);
    claim_files("--pre-js", user_.pre);
    claim_definitions();
    claim_files("--post-js", user_.post);
    layout_.share_out(steps.is_compacted, inventory);
    for (const char* flag : {"--extern-pre-js", "--extern-post-js"}) {
      for (const Fragment& fragment : read_fragments(program.config, flag)) {
        inventory[add_file(flag, fragment)].bytes = fragment.text.size();
      }
    }
  }

  void explain(const std::map<std::string, PartId>& imports) {
    std::set<PartId> used;
    const auto use = [&](PartId user, const std::string& name) {
      const auto found = variables_.find(name);
      if (found == variables_.end()) return;
      inventory_[user].uses.insert(found->second);
      used.insert(found->second);
    };
    for (const auto& [name, part] : imports) {
      use(part, user_.defines("_" + name) ? "_" + name : name);
      if (llvm::is_contained(kSnippetRunners, name)) use(part, kSnippetTable);
    }
    for (const auto& [part, fragment] : fragments_) {
      for (const std::string& name : fragment->names) use(part, name);
    }
    for (const auto& [name, part] : variables_) {
      if (program_.methods.contains(name)) {
        inventory_.add_reason(part, Reason::Asked, "It is exported on Module.");
      } else if (!used.contains(part)) {
        inventory_.add_reason(part, Reason::Runtime, "The program's start-up uses it.");
      }
    }
  }

 private:
  PartId add_file(const char* flag, const Fragment& fragment) {
    const PartId part = inventory_.add(below(place_, {kUsersCode, flag}), fragment.origin);
    inventory_.add_reason(part, Reason::Asked, format("It is given as {}.", flag));
    return part;
  }

  void claim_files(const char* flag, const std::vector<Fragment>& files) {
    for (const Fragment& fragment : files) {
      const PartId part = add_file(flag, fragment);
      layout_.claim(fragment.text + "\n", {{0, part}});
      fragments_.emplace_back(part, &fragment);
    }
  }

  void claim_definitions() {
    for (const std::string& name : program_.names) {
      if (!user_.defines(name)) continue;
      const Definition& definition = user_.definitions.at(name);
      // A library's origin reads "NAME in FILE".
      const llvm::StringRef file = llvm::StringRef(definition.origin).split(" in ").second;
      const PartId part =
          inventory_.add(below(place_, {kUsersCode, file.empty() ? "inside C" : file.str()}),
                         name == kSnippetTable ? "EM_ASM blocks" : name);
      layout_.claim(declaration(name, definition), {{0, part}});
      fragments_.emplace_back(part, &definition);
      variables_[name] = part;
    }
  }

  const Program& program_;
  const UserCode& user_;
  Strings place_;
  Inventory& inventory_;
  Layout layout_;
  // What the runtime and users' JavaScript share.
  std::map<std::string, PartId> variables_;
  std::vector<std::pair<PartId, const Fragment*>> fragments_;
};

}  // namespace

void measure_script(const Program& program, const ScriptSteps& steps,
                    const std::map<std::string, PartId>& imports, const Strings& place,
                    Inventory& inventory) {
  ScriptMeasurer(program, steps, place, inventory).explain(imports);
}

}  // namespace kiln

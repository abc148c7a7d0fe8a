// A search for words would take `this._open` or a comment about FS for a use, and link what is not
// needed. So esbuild, which knows the scopes, renames the free variables, and we look for those.
#include "glue/free_names.h"

#include <algorithm>

#include "glue/esbuild.h"
#include "glue/quoting.h"
#include "glue/symbols.h"
#include "llvm/ADT/STLExtras.h"
#include "support/diagnostics.h"

namespace kiln {
namespace {

constexpr llvm::StringRef kFreePrefix = "kiln$free$";
// A statement that begins each fragment, so that it can be found again in esbuild's output.
constexpr llvm::StringRef kSeparator = "kiln$next";

// All of the code as one script, since it shares a scope and --pre-js may open what --post-js ends.
class Survey {
 public:
  // What follows `add` counts as part of that fragment.
  void add(const Fragment& fragment, const std::string& text) {
    starts_.emplace_back(line_count_ + 1, &fragment);
    add_text(text);
  }

  void add_text(const std::string& text) {
    script_ += text + "\n";
    line_count_ += std::ranges::count(text, '\n') + 1;
  }

  [[nodiscard]] std::string mark_free_variables(const Config& config, const UserCode& user) const {
    Strings replacements;
    for (const std::string& word : words_in(script_)) {
      const bool is_missing_require = word == "require" && config.format == ScriptFormat::EsModule;
      if (is_missing_require || word.starts_with('_') || api_symbols().contains(word) ||
          user.defines(word)) {
        replacements.push_back(format("{0}={1}{0}", word, kFreePrefix));
      }
    }
    const ProgramResult result = replace_free_variables(script_, replacements);
    if (result.failed()) fail(describe_syntax_error(result.errors));
    return result.output;
  }

 private:
  // What to blame where esbuild gives no place, as when nesting overflows its stack.
  [[nodiscard]] std::string largest_origin() const {
    const auto size = [](const auto& start) { return start.second->text.size(); };
    return std::ranges::max(starts_, {}, size).second->origin;
  }

  [[nodiscard]] Diagnostic describe_syntax_error(llvm::StringRef report) const {
    const llvm::StringRef message = report.split("[ERROR] ").second.split('\n').first;
    size_t line = 0;
    if (report.split("<stdin>:").second.consumeInteger(10, line)) {
      return {.message = "cannot parse the JavaScript of " + largest_origin(),
              .notes = {report.trim().split('\n').first.str()}};
    }
    const auto after = std::ranges::upper_bound(starts_, line, {}, &Start::first);
    const auto& [first_line, fragment] = *(after == starts_.begin() ? after : std::prev(after));
    const size_t last = std::ranges::count(llvm::StringRef(fragment->text).rtrim(), '\n') + 1;
    const std::string place = format(":{}", std::min(line - first_line + 1, last));
    return {format("{}{}: {}", fragment->origin, fragment->is_file ? place : "", message)};
  }

  using Start = std::pair<size_t, const Fragment*>;
  std::string script_;
  size_t line_count_ = 0;
  std::vector<Start> starts_;
};

void collect_names(llvm::StringRef marked_code, Fragment& fragment) {
  for (const llvm::StringRef word : words_in(marked_code)) {
    if (word.starts_with(kFreePrefix)) fragment.names.insert(word.substr(kFreePrefix.size()).str());
  }
}

}  // namespace

void find_free_names(const Config& config, UserCode& user) {
  if (user.pre.empty() && user.post.empty() && user.definitions.empty() && user.snippets.empty())
    return;
  const std::string separator = format(";{};", kSeparator);

  Survey survey;
  survey.add_text(config.format == ScriptFormat::Classic ? "(function () {"
                                                         : "(async function () {");
  for (const Fragment& fragment : user.pre) survey.add(fragment, fragment.text);
  std::vector<Fragment*> separate;
  const auto add_expression = [&](Fragment& fragment, const std::string& postset) {
    // This leaves a definition's own name free, so that others' uses of it show.
    survey.add(fragment, format("{}({}\n);{}\n", separator, fragment.text, postset));
    separate.push_back(&fragment);
  };
  for (auto& [name, definition] : user.definitions) add_expression(definition, definition.postset);
  for (auto& [code, snippet] : user.snippets) add_expression(snippet, "");
  survey.add_text(separator);
  for (const Fragment& fragment : user.post) survey.add(fragment, fragment.text);
  survey.add_text("})");

  user.wraps_runtime = config.format == ScriptFormat::Classic && !user.post.empty() &&
                       !user.pre.empty() &&
                       replace_free_variables(join_fragments(user.pre), {}).failed();

  const std::string marked = survey.mark_free_variables(config, user);
  llvm::SmallVector<llvm::StringRef> parts;
  llvm::StringRef(marked).split(parts, kSeparator);
  if (!user.pre.empty()) collect_names(parts.front(), user.pre.front());
  for (const auto& [part, fragment] : llvm::zip(llvm::drop_begin(parts), separate)) {
    collect_names(part, *fragment);
  }
  if (!user.post.empty()) collect_names(parts.back(), user.post.front());
}

}  // namespace kiln

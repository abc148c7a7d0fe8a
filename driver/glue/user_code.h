// Users' own JavaScript. It shares one scope with the runtime's public names, and is neither
// bundled nor renamed.
#pragma once

#include <map>
#include <set>
#include <string>

#include "options/config.h"

namespace kiln {

struct Fragment {
  // What to call it in messages.
  std::string origin;
  std::string text;
  // The variables of the shared scope that it uses: runtime methods, definitions and `_exports`.
  std::set<std::string> names;
  bool is_file = false;
};

// Whether a function waits for the event loop: EM_ASYNC_JS does, and `__async` says that it may.
enum class Waits { Unknown, IfAllowed, Always };

// A variable that ships only if something uses it: an EM_JS function or a library's symbol.
struct Definition : Fragment {
  // The C symbol that it defines, if any.
  std::string symbol;
  // Those of its `names` that it lists in `__deps`, and which therefore have to exist.
  Strings dependencies;
  // Runs once all definitions are made.
  std::string postset;
  // Whether its text may use other variables at once, as a function or a plain object does not.
  bool is_computed = false;
  Waits waits = Waits::Unknown;
};

struct UserCode {
  std::vector<Fragment> pre;
  std::vector<Fragment> post;
  // Whether `pre` opens a function or block that `post` closes.
  bool wraps_runtime = false;
  // By the variable's name.
  std::map<std::string, Definition> definitions;
  // Each EM_ASM as a function, by its code.
  std::map<std::string, Fragment> snippets;
  // The variables that are to ship even if no code uses them.
  std::set<std::string> requested;

  [[nodiscard]] bool defines(const std::string& name) const { return definitions.contains(name); }
  // `names` and all that their definitions use, each after what it uses.
  [[nodiscard]] Strings reach(const std::set<std::string>& names) const;
};

// `inputs` are the user's objects and archives.
UserCode gather_user_code(const Config& config, const Strings& inputs);

// The variable for a name as libraries write it: `$name` is `name`, and `name` is `_name`.
std::string library_variable(std::string_view name);

// The files of a flag such as --pre-js.
std::vector<Fragment> read_fragments(const Config& config, const char* flag);

// Their texts, each on lines of its own.
std::string join_fragments(const std::vector<Fragment>& fragments);

}  // namespace kiln

// Runs esbuild, which shakes, bundles and minifies the glue.
#pragma once

#include <string>
#include <string_view>

#include "options/config.h"
#include "support/process.h"

namespace kiln {

// Whether the glue is made as small as it can be, rather than left readable.
bool minifies_glue(const Config& config);

// Bundles `entry` and what it imports into plain statements. Each constant is "NAME=value".
std::string bundle(const Config& config, std::string_view entry, const Strings& constants);

// Shortens the names of local variables too.
std::string minify(std::string_view script);

// Takes the spaces and comments out of a script, and leaves its names and its meaning alone.
std::string compact(std::string_view script);

struct MappedScript {
  std::string text;
  // A source map, with the sources' texts.
  std::string map;
};

// The same texts as those two give.
MappedScript bundle_with_map(const Config& config, std::string_view entry,
                             const Strings& constants);
MappedScript compact_with_map(std::string_view script);

// Replaces each variable that `script` uses without declaring it, as "NAME=other" says. A syntax
// error is in the result.
ProgramResult replace_free_variables(std::string_view script, const Strings& replacements);

}  // namespace kiln

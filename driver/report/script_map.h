// Reads the source map of a script that esbuild made.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "glue/esbuild.h"

namespace kiln {

struct ScriptMap {
  struct Source {
    std::string path;
    std::string text;
  };
  // Lasts until the next one.
  struct Token {
    size_t offset = 0;
    size_t source = 0;
    size_t source_offset = 0;
  };

  std::vector<Source> sources;
  std::vector<Token> tokens;
};

ScriptMap read_script_map(const MappedScript& script);

}  // namespace kiln

#include "libraries/compile_commands.h"

#include <nlohmann/json.hpp>

#include "libraries/builder.h"

namespace kiln {

std::string library_compile_commands() {
  nlohmann::json commands;
  for (const std::string& name : manifest_names()) {
    for (const LibrarySource& source : read_manifest(name).sources) {
      // Editors know our own files by their place in the checkout.
      const std::string file = std::filesystem::canonical(sources_folder() / source.path);
      Strings arguments{"clang"};
      append(arguments, library_flags({}));
      append(arguments, source.flags);
      append(arguments, {"-c", file});
      commands.push_back(
          {{"directory", sources_folder().string()}, {"file", file}, {"arguments", arguments}});
    }
  }
  return commands.dump(2) + "\n";
}

}  // namespace kiln

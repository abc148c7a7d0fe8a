// em-config: tells scripts where Kiln's files are.
#include "commands/commands.h"
#include "llvm/Support/raw_ostream.h"
#include "llvm/Support/xxhash.h"
#include "ports/prefix.h"
#include "support/diagnostics.h"
#include "support/installation.h"
#include "support/node.h"

namespace kiln {
namespace {

// Meson's files cannot name their own folder, so one is written for wherever Kiln now is.
Path meson_cross_file() {
  const std::string text = replace_all(read_file(root_folder() / "meson/kiln.ini"), "@KILN_ROOT@",
                                       root_folder().native());
  Path file = user_cache_folder() / format("meson-{0:x-}.ini", llvm::xxh3_64bits(text));
  if (std::filesystem::exists(file)) return file;
  std::filesystem::create_directories(file.parent_path());
  Outputs outputs;
  outputs.write(file, text);
  outputs.commit();
  return file;
}

}  // namespace

int config_command(const Strings& command_line) {
  const std::pair<const char*, Path (*)()> values[] = {
      {"EMSCRIPTEN_ROOT", [] { return root_folder(); }},
      {"CACHE", [] { return sysroot_folder().parent_path(); }},
      {"PORTS_PREFIX", ports_prefix},
      {"NODE_JS", node_program},
      {"CMAKE_TOOLCHAIN_FILE", cmake_toolchain_file},
      {"MESON_CROSS_FILE", meson_cross_file},
  };
  Strings names;
  for (const auto& [name, value] : values) {
    if (command_line.size() == 2 && command_line[1] == name) {
      llvm::outs() << value().native() << "\n";
      return 0;
    }
    names.emplace_back(name);
  }
  fail({.message = "expected the name of one value", .fix = "use " + join_alternatives(names)});
}

}  // namespace kiln

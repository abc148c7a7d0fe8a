// The commands that point other build systems at Kiln, and the one that they run programs with.
#include <algorithm>
#include <cstdlib>
#include <utility>

#include "commands/commands.h"
#include "llvm/ADT/StringExtras.h"
#include "ports/prefix.h"
#include "support/diagnostics.h"
#include "support/installation.h"
#include "support/node.h"
#include "support/process.h"

namespace kiln {
namespace {

using Variables = std::vector<std::pair<const char*, std::string>>;

std::string variable_or(const char* name, const char* fallback) {
  const char* value = std::getenv(name);
  return value == nullptr ? fallback : value;
}

Strings wrapped_command(const Strings& command_line, const char* example) {
  if (command_line.size() < 2 || command_line[1] == "--help" || command_line[1] == "--version") {
    fail({.message = "expected a command to run",
          .fix = format("for example: {} {}", program_name(), example)});
  }
  return {command_line.begin() + 1, command_line.end()};
}

void set_build_variables() {
  // Scripts use $CC unquoted, so where the shell would split its path it is found through PATH.
  const bool is_plain =
      root_folder().native().find_first_of(" \t\n'\"$`\\&|;<>()*?#") == std::string::npos;
  const Path root = is_plain ? root_folder() : "";
  const std::string sysroot = sysroot_folder();
  const Variables variables = {
      {"CC", root / "emcc"},
      {"CXX", root / "em++"},
      {"LD", root / "emcc"},
      {"LDSHARED", format("{} -shared", (root / "emcc").string())},
      {"AR", root / "emar"},
      {"NM", root / "emnm"},
      {"RANLIB", root / "emranlib"},
      {"STRIP", root / "emstrip"},
      {"HOST_CC", variable_or("HOST_CC", "cc")},
      {"HOST_CXX", variable_or("HOST_CXX", "c++")},
      {"EMSCRIPTEN", root_folder()},
      {"CROSS_COMPILE", root / "em"},
      {"ACLOCAL_PATH", sysroot + "/share/aclocal"},
      // The host's own libraries must stay out of sight.
      {"PKG_CONFIG_LIBDIR", format("{0}/lib/pkgconfig:{0}/share/pkgconfig:{1}/lib/pkgconfig",
                                   sysroot, ports_prefix().native())},
      {"PKG_CONFIG_PATH", variable_or("EM_PKG_CONFIG_PATH", "")},
      {"PATH", format("{}/bin:{}:{}", sysroot, root_folder().native(),
                      variable_or("PATH", "/usr/bin:/bin"))},
  };
  for (const auto& [name, value] : variables) setenv(name, value.c_str(), 1);
}

}  // namespace

int cmake_command(const Strings& command_line) {
  Strings command = wrapped_command(command_line, "cmake -B build");
  const bool needs_no_toolchain = std::ranges::any_of(command, [](llvm::StringRef word) {
    return is_listed("--build --install --open -E -P", word) || word.starts_with("--toolchain") ||
           word.starts_with("-DCMAKE_TOOLCHAIN_FILE") || word.starts_with("CMAKE_TOOLCHAIN_FILE");
  });
  if (!needs_no_toolchain)
    command.push_back("-DCMAKE_TOOLCHAIN_FILE=" + cmake_toolchain_file().string());
  replace_process(command);
}

int configure_command(const Strings& command_line) {
  const Strings command = wrapped_command(command_line, "./configure");
  if (Path(command.front()).filename() == "cmake") {
    fail({.message = "emconfigure is not for CMake", .fix = "use emcmake"});
  }
  set_build_variables();
  setenv("EMMAKEN_JUST_CONFIGURE", "1", 1);
  replace_process(command);
}

int make_command(const Strings& command_line) {
  const Strings command = wrapped_command(command_line, "make");
  set_build_variables();
  replace_process(command);
}

int run_command(const Strings& command_line) {
  Strings command = wrapped_command(command_line, "program.js");
  // Under a package.json of "type": "module", Node only starts files whose suffix it knows.
  const std::string suffix = Path(command.front()).extension();
  if (!suffix.empty() && !is_listed(".js .cjs .mjs", suffix)) {
    command.front() = std::filesystem::absolute(command.front());
    command.insert(command.begin(), {"-e", "require(process.argv[1])", "--"});
  }
  command.insert(command.begin(), node_program());
  setenv("KILN_HOST_FILES", "1", 1);
  replace_process(command);
}

}  // namespace kiln

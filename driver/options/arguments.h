// Sorts a command line into Kiln's options, Clang's flags and inputs, without judging the whole.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "options/options.h"
#include "support/text.h"

namespace kiln {

// Everything whose position matters to the linker.
struct Input {
  enum class Kind { Source, Object, Library, LinkerFlag };
  Kind kind;
  // A path, the name after -l, or a flag.
  std::string value;
  // For a source, the -x in force.
  std::string language;
};

struct Optimization {
  // 0 to 3; 2 with -Os and -Oz.
  int speed = 0;
  // 1 with -Os, 2 with -Oz.
  int size = 0;

  // "0" to "3", "s" or "z".
  [[nodiscard]] std::string name() const {
    return size == 0 ? std::to_string(speed) : size == 1 ? "s" : "z";
  }
};

enum class DebugLevel { None, ReadableGlue, FunctionNames, Dwarf };

// The stage after which a build stops.
enum class Stage { Preprocess, Compile, Link };

struct Arguments {
  Options options;
  // In their order; no inputs, -x, -o or linker flags.
  Strings clang_flags;
  std::vector<Input> inputs;
  Strings library_folders;
  std::optional<std::string> output;
  Stage last_stage = Stage::Link;
  Optimization optimization;
  DebugLevel debug = DebugLevel::None;
  // The last of -msimd128 and -mno-simd128.
  std::optional<bool> simd_flag;
  bool lto = false;
  // -r and -shared.
  bool relocatable = false;
  bool shared = false;
  // -nostdlib and its kin.
  bool links_libc = true;
  bool links_libcxx = true;
  // -MD or -MMD without -MF, so that the dependency file is named after the output.
  bool derives_dependency_file = false;
  bool names_dependency_target = false;
  // -v, -### and -w.
  bool verbose = false;
  bool dry_run = false;
  bool quiet = false;
  // A flag that asks Clang a question, such as -dumpmachine.
  bool has_clang_query = false;
};

// Takes the arguments after the command's name; adds EMCC_CFLAGS and expands response files.
Arguments parse_arguments(const Strings& command_line);

}  // namespace kiln

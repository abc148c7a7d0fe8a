// One program for every command: the name that it is run by picks which.
#include <string_view>

#include "commands/commands.h"
#include "options/unsupported.h"
#include "support/diagnostics.h"
#include "support/failures.h"
#include "support/files.h"
#include "support/heap.h"

namespace kiln {
namespace {

struct Command {
  std::string_view name;
  int (*run)(const Strings& command_line);
};

constexpr Command kCommands[] = {
    {"emcc", compiler_command},
    {"em++", compiler_command},
    {"emar", archiver_command},
    {"emranlib", archiver_command},
    {"emnm", symbols_command},
    {"emstrip", strip_command},
    {"emcmake", cmake_command},
    {"emconfigure", configure_command},
    {"emmake", make_command},
    {"em-config", config_command},
    {"kiln-run", run_command},
    {"embuilder", builder_command},
    {"emsymbolizer", symbolizer_command},
};

int run(const Strings& command_line) {
  set_program_name(Path(command_line.at(0)).filename());
  for (const Command& command : kCommands) {
    if (command.name == program_name()) return command.run(command_line);
  }
  if (const auto error = explain_unsupported(Request::Argument, program_name())) fail(*error);
  return kiln_command(command_line);
}

}  // namespace
}  // namespace kiln

int main(int argc, char** argv) {
  kiln::use_huge_pages();
  return kiln::run_reporting_failures([&] { return kiln::run({argv, argv + argc}); });
}

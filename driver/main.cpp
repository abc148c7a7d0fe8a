// One program for every command: the name that it is run by picks which.
#include <csignal>
#include <exception>
#include <string_view>

#include "commands/commands.h"
#include "support/diagnostics.h"
#include "support/files.h"
#include "support/process.h"

namespace kiln {
namespace {

struct Command {
  std::string_view name;
  int (*run)(const Strings& command_line);
};

constexpr Command kCommands[] = {
    {"emcc", compiler_command},     {"em++", compiler_command},         {"emar", archiver_command},
    {"emranlib", archiver_command}, {"emnm", symbols_command},          {"emstrip", strip_command},
    {"emcmake", cmake_command},     {"emconfigure", configure_command}, {"emmake", make_command},
    {"em-config", config_command},  {"kiln-run", run_command},
};

int run(const Strings& command_line) {
  set_program_name(Path(command_line.at(0)).filename());
  for (const Command& command : kCommands) {
    if (command.name == program_name()) return command.run(command_line);
  }
  return kiln_command(command_line);
}

}  // namespace
}  // namespace kiln

int main(int argc, char** argv) {
  try {
    return kiln::run({argv, argv + argc});
  } catch (const kiln::Interrupted& interrupt) {
    // Our files are gone by now. Dying of the signal tells make and the shell to stop too.
    std::raise(interrupt.signal);
  } catch (const kiln::BuildFailed&) {
    return 1;
  } catch (const std::exception& error) {
    kiln::report_error({error.what()});
  }
  return 1;
}

// embuilder: fills the cache ahead of time.
#include "commands/commands.h"
#include "libraries/system_libraries.h"
#include "llvm/Support/raw_ostream.h"
#include "ports/prefix.h"
#include "support/diagnostics.h"
#include "support/process.h"

namespace kiln {
namespace {

constexpr const char* kUsage = R"(usage: embuilder build TARGET... [FLAG]...

A target is a port, a system library such as libc++, USER (every port), SYSTEM or MINIMAL (every
system library), or ALL. Flags of emcc, such as -flto or -mno-simd128, choose the variant.

Ports:
)";

struct Targets {
  Strings libraries;
  Strings ports;

  void add(const std::string& target) {
    const bool has_libraries = is_listed("ALL SYSTEM MINIMAL", target);
    const bool has_ports = is_listed("ALL USER", target);
    if (has_libraries) append(libraries, manifest_names());
    if (has_ports) append(ports, port_names());
    if (has_libraries || has_ports) return;
    if (target.starts_with("lib") && llvm::is_contained(manifest_names(), target.substr(3))) {
      libraries.push_back(target.substr(3));
    } else {
      ports.push_back(target);
    }
  }
};

}  // namespace

int builder_command(const Strings& command_line) {
  Strings flags{"-c"};
  Strings words;
  for (const std::string& word : llvm::drop_begin(command_line)) {
    if (word == "--help" || word == "-h") {
      llvm::outs() << kUsage << list_ports();
      return 0;
    }
    (word.starts_with('-') ? flags : words).push_back(word == "--lto" ? "-flto" : word);
  }
  if (words.size() < 2 || words.front() != "build") {
    fail({.message = "expected `build` and what to build",
          .fix = "for example: embuilder build zlib; `embuilder --help` lists the targets"});
  }
  Targets targets;
  for (const std::string& target : llvm::drop_begin(words)) targets.add(target);
  const std::vector<Port> ports = with_needed_ports(targets.ports);
  const Variant variant = wanted_variant(resolve_config(parse_arguments(flags), false));

  const DeferredInterrupts deferred;
  for (const std::string& name : targets.libraries) build_system_library(name, variant);
  for (const Port& port : ports) build_port(port, variant);
  return 0;
}

}  // namespace kiln

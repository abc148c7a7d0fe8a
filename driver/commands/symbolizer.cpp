// emsymbolizer: puts names and lines to an address, or to a whole stack trace.
#include "debug/symbolizer.h"

#include "commands/commands.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/raw_ostream.h"
#include "support/diagnostics.h"

namespace kiln {
namespace {

constexpr const char* kUsage = R"(usage: emsymbolizer [OPTION]... WASM_FILE [ADDRESS]...

Prints the function, file, line and column of each address. Without any, it copies a stack trace
from standard input and resolves the module's frames in it.

  -s, --source TYPE      dwarf, sourcemap, names, symtab or symbolmap; by default the best there is
  -f, --file FILE        Where that information is, if not in or beside the module
  -t, --addrtype TYPE    file (the default, as in stack traces) or code (from the code section)
  -v, --verbose          Say which information is used
)";

struct Request {
  std::string source;
  std::string file;
  std::string address_type = "file";
  bool verbose = false;
  bool help = false;
  // The module, then the addresses.
  Strings operands;
};

void require_choice(const char* flag, const std::string& value, std::string_view choices) {
  if (value.empty() || is_listed(choices, value)) return;
  fail({format("'{}' is not a value for {}, which takes {}", value, flag,
               join_alternatives(split_words(choices)))});
}

Request parse_request(const Strings& command_line) {
  Request request;
  for (size_t next = 1; next < command_line.size();) {
    const llvm::StringRef word = command_line[next++];
    const auto [flag, joined] =
        word.starts_with("--") ? word.split('=') : std::pair(word.take_front(2), word.substr(2));
    std::string* value = is_listed("-s --source", flag)     ? &request.source
                         : is_listed("-f --file", flag)     ? &request.file
                         : is_listed("-t --addrtype", flag) ? &request.address_type
                                                            : nullptr;
    if (value != nullptr) {
      if (joined.empty() && next == command_line.size()) fail({format("{} needs a value", flag)});
      *value = joined.empty() ? command_line[next++] : joined.str();
    } else if (is_listed("-v --verbose", word)) {
      request.verbose = true;
    } else if (is_listed("-h --help", word)) {
      request.help = true;
    } else if (word.starts_with('-')) {
      fail({.message = format("unknown argument: '{}'", word), .fix = "see `emsymbolizer --help`"});
    } else {
      request.operands.push_back(word.str());
    }
  }
  require_choice("--source", request.source, "dwarf sourcemap names symtab symbolmap");
  require_choice("--addrtype", request.address_type, "file code");
  return request;
}

// In the form of llvm-symbolizer.
void print_address(Symbolizer& symbolizer, const std::string& text, uint32_t base) {
  uint32_t address = 0;
  if (llvm::StringRef(text).getAsInteger(0, address)) {
    fail({.message = format("'{}' is not an address", text), .fix = "write it as 0x1a2 or 418"});
  }
  const auto or_unknown = [](const std::string& part) { return part.empty() ? "??" : part; };
  for (const SourceFrame& frame : symbolizer.frames_at(address - base)) {
    llvm::outs() << format("{}\n{}:{}:{}\n", or_unknown(frame.function), or_unknown(frame.file),
                           frame.line, frame.column);
  }
}

// Engines write a frame as ...wasm-function[INDEX]:0xOFFSET, and Safari leaves out the offset.
// Gives nothing for other text, and for a frame that cannot be this module's.
std::vector<SourceFrame> resolve_frame(Symbolizer& symbolizer, llvm::StringRef line) {
  llvm::StringRef rest = line.rsplit("wasm-function[").second;
  const std::vector<WasmFunction>& functions = symbolizer.functions();
  size_t index = 0;
  if (rest.consumeInteger(10, index) || index >= functions.size()) return {};
  uint32_t offset = 0;
  if (!rest.consume_front("]:0x") || rest.consumeInteger(16, offset)) {
    return {{functions[index].name}};
  }
  const uint32_t address = offset - symbolizer.code_start();
  if (function_at(functions, address) != &functions[index]) return {};
  return symbolizer.frames_at(address);
}

void print_trace(Symbolizer& symbolizer) {
  const auto input = llvm::MemoryBuffer::getSTDIN();
  if (!input) fail({"cannot read standard input: " + input.getError().message()});
  for (const llvm::StringRef line : llvm::split((*input)->getBuffer().rtrim(), '\n')) {
    const std::vector<SourceFrame> frames = resolve_frame(symbolizer, line);
    if (frames.empty() || (frames.back().function.empty() && frames.back().line == 0)) {
      llvm::outs() << line.rtrim('\r') << "\n";
      continue;
    }
    for (const auto& [function, file, number, column] : frames) {
      llvm::outs() << "    at " << (function.empty() ? "??" : function)
                   << (number == 0 ? "" : format(" ({}:{}:{})", file, number, column)) << "\n";
    }
  }
}

}  // namespace

int symbolizer_command(const Strings& command_line) {
  const Request request = parse_request(command_line);
  if (request.help) {
    llvm::outs() << kUsage;
    return 0;
  }
  if (request.operands.empty()) {
    fail({.message = "no module", .fix = "name one, as in: emsymbolizer app.wasm < trace.txt"});
  }
  Symbolizer symbolizer(request.operands.front(), request.source, request.file);
  if (request.verbose) inform("reading " + llvm::join(symbolizer.origins(), " and "));
  if (request.operands.size() == 1) print_trace(symbolizer);
  for (const std::string& address : llvm::drop_begin(request.operands)) {
    print_address(symbolizer, address,
                  request.address_type == "code" ? 0 : symbolizer.code_start());
  }
  return 0;
}

}  // namespace kiln

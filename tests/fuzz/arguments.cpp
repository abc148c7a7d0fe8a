// Fuzzes the command line and its settings. The input's lines are the arguments.
#include "options/arguments.h"

#include "llvm/ADT/StringExtras.h"
#include "options/config.h"
#include "support/diagnostics.h"

extern "C" int LLVMFuzzerTestOneInput(const char* data, size_t size) {
  const llvm::StringRef text(data, size);
  // No argument can hold a NUL, and the fuzzer is not to read the machine's files through `@`.
  if (text.contains('\0') || text.contains('@')) return -1;
  kiln::Strings words;
  for (const llvm::StringRef word : llvm::split(text, '\n')) words.push_back(word.str());
  try {
    kiln::resolve_config(kiln::parse_arguments(words), false);
  } catch (const kiln::BuildFailed&) {
    return 0;
  }
  return 0;
}

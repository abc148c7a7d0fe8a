#include "glue/probe_facts.h"

#include "llvm/ADT/StringExtras.h"

namespace kiln {

std::string cmake_probe_facts(const WasmModule& wasm) {
  const llvm::StringRef bytes = wasm.bytes();
  std::string comments;
  for (size_t at = bytes.find("INFO:"); at != llvm::StringRef::npos;
       at = bytes.find("INFO:", at + 1)) {
    const llvm::StringRef text = bytes.substr(at).take_while(llvm::isPrint);
    if (text.contains(']')) comments += "\n// " + text.take_front(text.find(']') + 1).str() + "\n";
  }
  return comments;
}

}  // namespace kiln

// Names an entry of the cache after all that goes into it.
#pragma once

#include <string>

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/BLAKE3.h"

namespace kiln {

class Fingerprint {
 public:
  void add(llvm::StringRef text) {
    hash_.update(std::to_string(text.size()) + ":");
    hash_.update(text);
  }
  std::string finish() { return llvm::toHex(hash_.final<10>(), true); }

 private:
  llvm::BLAKE3 hash_;
};

}  // namespace kiln

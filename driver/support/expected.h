// Turns LLVM's errors into Kiln's.
#pragma once

#include <string>
#include <utility>

#include "llvm/Support/Error.h"
#include "support/diagnostics.h"

namespace kiln {

template <typename Value>
Value value_or_fail(llvm::Expected<Value> result, const std::string& context) {
  if (!result) fail({context + ": " + llvm::toString(result.takeError())});
  return std::move(*result);
}

}  // namespace kiln

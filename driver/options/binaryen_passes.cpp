#include "options/binaryen_passes.h"

namespace kiln {

void add_binaryen_passes(Options& options, const Strings& flags, const std::string& origin) {
  Strings passes = options.list("BINARYEN_EXTRA_PASSES");
  append(passes, flags);
  options.set(*find_option("BINARYEN_EXTRA_PASSES"), {.items = passes, .origin = origin});
}

}  // namespace kiln

#include "compile/intrinsics.h"

#include "support/installation.h"

namespace kiln {
namespace {

struct Extension {
  const char* flag;
  const char* macro;
};

// Each takes in those after it.
constexpr Extension kX86Extensions[] = {
    {"-mavx2", "__AVX2__"},     {"-mavx", "__AVX__"},     {"-msse4.2", "__SSE4_2__"},
    {"-msse4.1", "__SSE4_1__"}, {"-mssse3", "__SSSE3__"}, {"-msse3", "__SSE3__"},
    {"-msse2", "__SSE2__"},     {"-msse", "__SSE__"},
};

}  // namespace

Strings intrinsics_flags(const Config& config) {
  Strings flags;
  for (const auto& [flag, macro] : kX86Extensions) {
    if (!flags.empty() || config.options.enabled(flag)) flags.push_back(format("-D{}", macro));
  }
  // Without the flag the headers stay out of sight, so that a probe for one does not find it.
  if (!flags.empty()) append(flags, {"-isystem", root_folder() / "intrinsics/x86"});
  if (config.options.is_set("-mfpu")) {
    append(flags, {"-D__ARM_NEON", "-D__ARM_NEON__", "-isystem", root_folder() / "intrinsics/arm"});
  }
  // SIMDe asks for each of its loops to be vectorised, and not all can be.
  if (!flags.empty()) flags.emplace_back("-Wno-pass-failed");
  return flags;
}

}  // namespace kiln

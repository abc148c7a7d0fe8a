#include "glue/probe_bundles.h"

#include "llvm/Support/Error.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/raw_ostream.h"
#include "llvm/Support/xxhash.h"
#include "support/installation.h"
#include "support/text.h"

namespace kiln {
namespace {

// Bounds the folder: a bundle replaces whichever had its slot.
constexpr uint64_t kSlots = 256;

}  // namespace

std::string remembered_bundle(const std::string& request,
                              const std::function<std::string()>& make) {
  // Kiln's build writes this file again whenever the glue's sources change.
  const auto built = std::filesystem::last_write_time(root_folder() / "generated/symbols.json");
  const std::string key = format("{}\n{}\n", built.time_since_epoch().count(), request) + '\0';
  const Path file =
      user_cache_folder() / "probe-glue" / std::to_string(llvm::xxh3_64bits(key) % kSlots);
  if (const auto stored = llvm::MemoryBuffer::getFile(file.native())) {
    llvm::StringRef text = (*stored)->getBuffer();
    if (text.consume_front(key)) return text.str();
  }
  std::string bundle = make();
  // Where the cache cannot be written, probes are only slower.
  std::error_code ignored;
  std::filesystem::create_directories(file.parent_path(), ignored);
  llvm::consumeError(llvm::writeToOutput(file.native(), [&](llvm::raw_ostream& stream) {
    stream << key << bundle;
    return llvm::Error::success();
  }));
  return bundle;
}

}  // namespace kiln

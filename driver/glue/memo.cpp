#include "glue/memo.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/raw_ostream.h"
#include "llvm/Support/xxhash.h"
#include "support/installation.h"
#include "support/text.h"

namespace kiln {
namespace {

// Bounds a folder: a result replaces whichever had its slot.
constexpr uint64_t kSlots = 256;

}  // namespace

Memo::Memo(const char* folder, const std::string& request) {
  // Kiln's build writes this file again whenever the glue's sources change.
  const auto built = std::filesystem::last_write_time(root_folder() / "generated/symbols.json");
  key_ = format("{}\n{}\n", built.time_since_epoch().count(), request) + '\0';
  file_ = user_cache_folder() / folder / std::to_string(llvm::xxh3_64bits(key_) % kSlots);
}

std::optional<std::string> Memo::recall() const {
  const auto stored = llvm::MemoryBuffer::getFile(file_.native());
  llvm::StringRef text = stored ? (*stored)->getBuffer() : "";
  if (!text.consume_front(key_)) return {};
  return text.str();
}

void Memo::remember(const std::string& result) const {
  std::error_code ignored;
  std::filesystem::create_directories(file_.parent_path(), ignored);
  llvm::consumeError(llvm::writeToOutput(file_.native(), [&](llvm::raw_ostream& stream) {
    // It is always a file's stream. An error that stayed in it would end the process.
    auto& file = static_cast<llvm::raw_fd_ostream&>(stream);  // NOLINT(*-static-cast-downcast)
    file << key_ << result;
    file.flush();
    const std::error_code error = file.error();
    file.clear_error();
    return llvm::errorCodeToError(error);
  }));
}

}  // namespace kiln

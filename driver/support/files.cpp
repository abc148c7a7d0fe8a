#include "support/files.h"

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <memory>
#include <system_error>

#include "llvm/Support/ConvertUTF.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/raw_ostream.h"
#include "support/diagnostics.h"
#include "support/text.h"

namespace kiln {
namespace fs = std::filesystem;
namespace {

constexpr size_t kLargestText = size_t{256} << 20;

[[noreturn]] void fail_to_read(const Path& path, const std::string& reason) {
  fail({format("cannot read {}: {}", path.string(), reason)});
}

// A pipe or a device does not say how long it is, and may never end.
std::string read_up_to(const Path& path, size_t limit) {
  const std::unique_ptr<FILE, int (*)(FILE*)> file(std::fopen(path.c_str(), "rbe"), std::fclose);
  if (!file) fail_to_read(path, std::strerror(errno));
  std::string bytes;
  while (bytes.size() < limit && std::feof(file.get()) == 0) {
    char block[BUFSIZ];
    bytes.append(block, std::fread(block, 1, sizeof block, file.get()));
    if (std::ferror(file.get()) != 0) fail_to_read(path, std::strerror(errno));
  }
  return bytes;
}

bool is_disk_full(const Path& path) {
  std::error_code error;
  return fs::space(path, error).available == 0 && !error;
}

[[noreturn]] void fail_to_write(const Path& path, const std::string& reason, std::string fix = {}) {
  fail({.message = format("cannot write {}: {}", path.string(), reason), .fix = std::move(fix)});
}

std::error_code try_write(const Path& path, std::string_view contents) {
  std::error_code error;
  llvm::raw_fd_ostream stream(path.string(), error);
  if (error) return error;
  stream << contents;
  stream.flush();
  error = stream.error();
  stream.clear_error();
  return error;
}

bool is_replaceable(const Path& destination) {
  std::error_code ignored;
  // /dev/stdout is a link that may lead to a regular file.
  return destination != "-" && !fs::is_other(destination, ignored) &&
         destination.parent_path() != "/dev";
}

Path folder_of(const Path& file) { return file.has_parent_path() ? file.parent_path() : "."; }

}  // namespace

std::string read_file(const Path& path) {
  const auto buffer = llvm::MemoryBuffer::getFile(path.string());
  if (!buffer) fail_to_read(path, buffer.getError().message());
  return (*buffer)->getBuffer().str();
}

std::string read_text_file(const Path& path) {
  std::string bytes = read_up_to(path, kLargestText + 1);
  if (bytes.size() > kLargestText) {
    fail_to_read(path, "text is limited to " + format_size(kLargestText));
  }
  // As PowerShell writes it.
  if (std::string text; llvm::hasUTF16ByteOrderMark({bytes.data(), bytes.size()}) &&
                        llvm::convertUTF16ToUTF8String({bytes.data(), bytes.size()}, text)) {
    bytes = std::move(text);
  }
  llvm::StringRef text = bytes;
  text.consume_front("\xEF\xBB\xBF");
  return replace_all(text, "\r\n", "\n");
}

void write_file(const Path& path, std::string_view contents) {
  if (const std::error_code error = try_write(path, contents)) fail_to_write(path, error.message());
}

ScratchFolder::~ScratchFolder() {
  std::error_code ignored;
  if (folder_.empty()) return;
  if (std::uncaught_exceptions() > 0 && is_disk_full(folder_)) {
    report_error({.message = format("the disk that holds {} is full", folder_.string()),
                  .fix = "free some space, or point TMPDIR at another disk"});
  }
  fs::remove_all(folder_, ignored);
}

Path ScratchFolder::file(const Path& name) {
  if (folder_.empty()) {
    llvm::SmallString<128> folder;
    if (const std::error_code error = llvm::sys::fs::createUniqueDirectory("kiln", folder)) {
      fail({.message = "cannot make a temporary folder: " + error.message(),
            .fix = "point TMPDIR at a folder that you can write to"});
    }
    folder_ = fs::absolute(folder.str().str());
  }
  return folder_ / name;
}

Outputs::~Outputs() {
  std::error_code ignored;
  // Clang's messages only know the temporary file, if they name one at all.
  const auto full = std::ranges::find_if(
      staged_, [](const Staged& file) { return is_disk_full(file.temporary.parent_path()); });
  if (full != staged_.end()) {
    report_error({format("the disk that holds {} is full", full->destination.string())});
  }
  for (const Staged& file : staged_) fs::remove(file.temporary, ignored);
}

Path Outputs::stage(const Path& destination, bool executable) {
  if (!is_replaceable(destination)) return destination;
  require_writable(destination);
  // LLVM's own unique names would also rewrite any % in the folder's name.
  llvm::SmallString<32> name;
  llvm::sys::fs::createUniquePath(".kiln-%%%%%%%%%%%%", name, false);
  Path temporary = fs::absolute(folder_of(destination)) / name.str().str();
  const int file = open(temporary.c_str(), O_WRONLY | O_CREAT | O_EXCL, executable ? 0777 : 0666);
  if (file < 0) fail_to_write(destination, std::strerror(errno));
  close(file);
  staged_.push_back({temporary, fs::absolute(destination)});
  return temporary;
}

void Outputs::write(const Path& destination, std::string_view contents, bool executable) {
  if (const std::error_code error = try_write(stage(destination, executable), contents)) {
    fail_to_write(destination, error.message());
  }
}

std::string Outputs::read(const Path& destination) const {
  for (const Staged& file : staged_) {
    if (file.destination == fs::absolute(destination)) return read_file(file.temporary);
  }
  return {};
}

std::vector<Path> Outputs::destinations() const {
  std::vector<Path> paths;
  paths.reserve(staged_.size());
  for (const Staged& file : staged_) paths.push_back(file.destination);
  return paths;
}

void Outputs::commit() {
  for (const Staged& file : staged_) {
    std::error_code error;
    fs::rename(file.temporary, file.destination, error);
    if (error) fail_to_write(file.destination, error.message());
  }
  staged_.clear();
}

void require_writable(const Path& destination) {
  if (!is_replaceable(destination)) return;
  std::error_code ignored;
  if (fs::is_directory(destination, ignored)) {
    fail_to_write(destination, "it is a folder", "give -o the name of a file");
  }
  const Path folder = folder_of(destination);
  if (!fs::is_directory(folder, ignored)) {
    fail_to_write(destination, format("the folder {} does not exist", folder.string()),
                  "create it first");
  }
  if (access(folder.c_str(), W_OK) != 0) fail_to_write(destination, std::strerror(errno));
}

}  // namespace kiln

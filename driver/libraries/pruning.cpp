#include "libraries/pruning.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <chrono>
#include <map>
#include <utility>

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Regex.h"
#include "support/installation.h"

namespace kiln {
namespace {

namespace fs = std::filesystem;
using Time = fs::file_time_type;

constexpr std::chrono::days kUnusedFor{30};
constexpr std::chrono::days kInterval{1};

// EM_CACHE may name a folder that holds other things too.
bool is_ours(const Path& path) {
  static const llvm::Regex pattern(
      R"(-[0-9a-f]{20}(\.(a|files|partial|lock))*$|\.kiln-[0-9a-f]+$)");
  return pattern.match(path.filename().native());
}

// The oldest first.
std::multimap<Time, Path> entries_of(const Path& folder) {
  std::multimap<Time, Path> entries;
  std::error_code ignored;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, ignored)) {
    if (is_ours(entry.path())) entries.emplace(entry.last_write_time(ignored), entry.path());
  }
  return entries;
}

void drop(const Path& entry) {
  // A folder that kept its name while it was emptied would pass for a whole one after a kill.
  std::error_code error;
  const Path doomed = fs::is_directory(entry, error) ? Path(entry.string() + ".partial") : entry;
  fs::rename(entry, doomed, error);
  fs::remove_all(doomed, error);
}

void prune(Time cutoff) {
  for (const auto& [used, entry] : entries_of(user_cache_folder() / "libraries")) {
    if (used < cutoff) drop(entry);
  }
  // Each port keeps its newest source, as that takes a download and build folders name its headers.
  std::map<std::string, bool> has_newer;
  const auto sources = entries_of(user_cache_folder() / "port-sources");
  for (const auto& [used, entry] : llvm::reverse(sources)) {
    const std::string port = llvm::StringRef(entry.native()).rsplit('-').first.str();
    const bool is_spare = entry.has_extension() || std::exchange(has_newer[port], true);
    if (is_spare && used < cutoff) drop(entry);
  }
}

// Every build that uses the cache shares a lock on this file, and pruning needs it alone. The
// file's time is that of the last pruning.
void hold_cache() {
  const Path file = user_cache_folder() / "pruned";
  std::error_code error;
  fs::create_directories(file.parent_path(), error);
  const int lock = open(file.c_str(), O_RDONLY | O_CREAT | O_CLOEXEC, 0666);
  const Time last = fs::last_write_time(file, error);
  const Time now = Time::clock::now();
  if (!error && last < now - kInterval && flock(lock, LOCK_EX | LOCK_NB) == 0) {
    // Counted from the last time, so that whoever returns after months still finds their libraries.
    prune(last - kUnusedFor);
    fs::last_write_time(file, now, error);
  }
  flock(lock, LOCK_SH);
}

}  // namespace

Path use_cache_entry(const Path& entry) {
  static bool is_held = false;
  if (!std::exchange(is_held, true)) hold_cache();
  std::error_code error;
  const Time now = Time::clock::now();
  if (fs::last_write_time(entry, error) < now - kInterval) fs::last_write_time(entry, now, error);
  return entry;
}

}  // namespace kiln

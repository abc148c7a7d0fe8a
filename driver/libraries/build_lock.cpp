#include "libraries/build_lock.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>

#include "support/diagnostics.h"
#include "support/process.h"
#include "support/timing.h"

namespace kiln {

BuildLock::BuildLock(const Path& product) {
  const std::string file = product.string() + ".lock";
  std::error_code ignored;
  std::filesystem::create_directories(product.parent_path(), ignored);
  descriptor_ = open(file.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666);
  if (descriptor_ < 0) {
    fail({.message = format("cannot write to the cache in {}: {}", product.parent_path().string(),
                            std::generic_category().message(errno)),
          .fix = "point EM_CACHE at a folder that you can write to"});
  }
  if (flock(descriptor_, LOCK_EX | LOCK_NB) == 0) return;
  const TimedStage stage("wait for another build");
  inform(format("waiting for another build of {}", product.stem().string()));
  // A child takes the lock for our shared descriptor, which leaves us free to be interrupted.
  run_task([this] { return flock(descriptor_, LOCK_EX); }, Stderr::Inherit);
}

BuildLock::~BuildLock() { close(descriptor_); }

}  // namespace kiln

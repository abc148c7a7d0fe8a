// Keeps parallel builds from making the same thing twice. The system drops it if we are killed.
#pragma once

#include "support/files.h"

namespace kiln {

class BuildLock {
 public:
  explicit BuildLock(const Path& product);
  BuildLock(const BuildLock&) = delete;
  BuildLock& operator=(const BuildLock&) = delete;
  ~BuildLock();

 private:
  int descriptor_;
};

}  // namespace kiln

#pragma once

#include <memory>

namespace __kiln {

// Room for characters, which is on the stack while it is small.
class Scratch {
 public:
  [[nodiscard]] char* data() { return heap_ ? heap_.get() : local_; }
  [[nodiscard]] size_t capacity() const { return capacity_; }

  // Keeps the contents.
  void reserve(size_t capacity) {
    if (capacity <= capacity_) return;
    char* const larger = new char[capacity];
    __builtin_memcpy(larger, data(), capacity_);
    heap_.reset(larger);
    capacity_ = capacity;
  }

 private:
  char local_[64];
  size_t capacity_ = sizeof local_;
  std::unique_ptr<char[]> heap_;
};

}  // namespace __kiln

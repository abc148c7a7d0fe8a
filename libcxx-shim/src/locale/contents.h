// What the copies of a locale share.
#pragma once

#include <__locale>
#include <span>
#include <string_view>

// One block: this header, then the entries, then the name. It does not change once it is shared.
class std::locale::__imp {
 public:
  struct Entry {
    const id* key;
    facet* value;
  };

  // Has one owner, and room for `capacity` facets.
  static __imp* create(string_view name, size_t capacity);
  static __imp classic;

  __imp* acquire() noexcept {
    __libcpp_atomic_refcount_increment(owners_);
    return this;
  }
  void release() noexcept;

  // Does nothing if there is a facet for that key.
  void add(const Entry& entry) noexcept;
  [[nodiscard]] const facet* find(const id* key) const noexcept;
  [[nodiscard]] span<const Entry> entries() const { return {first_entry(), size_}; }
  [[nodiscard]] const char* name() const { return name_; }

 private:
  constexpr explicit __imp(const char* name) noexcept : name_(name) {}
  [[nodiscard]] Entry* first_entry() const {
    return reinterpret_cast<Entry*>(const_cast<__imp*>(this) + 1);
  }

  long owners_ = 1;
  size_t size_ = 0;
  const char* name_;
};

// The name of a locale that has none.
inline constexpr char kUnnamed[] = "*";

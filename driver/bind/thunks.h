// Writes the C++ side of an API: wasm exports that convert their arguments and make one call.
#pragma once

#include "bind/api.h"

namespace kiln {

// Each method adds an export and returns its number.
class Thunks {
 public:
  explicit Thunks(const Api& api);

  // Passes the first `count` parameters, and leaves the rest to their defaults.
  size_t call(const Function& function, size_t count);
  // Exports a function that exists already, such as an instance of a template.
  size_t forward(const std::string& function, const Strings& parameter_types);

  [[nodiscard]] const std::string& source() const { return source_; }
  [[nodiscard]] size_t size() const { return size_; }

 private:
  void add_records();
  size_t add(const Strings& parameters, const std::string& result);

  const Api& api_;
  std::string source_;
  size_t size_ = 0;
};

inline std::string thunk_export(size_t number) { return format("__kiln_bound_{}", number); }

}  // namespace kiln

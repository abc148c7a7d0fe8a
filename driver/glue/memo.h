// Keeps in the cache the results of slow steps that many links repeat.
#pragma once

#include <optional>
#include <string>

#include "support/files.h"

namespace kiln {

class Memo {
 public:
  // `request` is all that the result depends on, besides Kiln's own JavaScript.
  Memo(const char* folder, const std::string& request);

  [[nodiscard]] std::optional<std::string> recall() const;
  // Where the cache cannot be written, links are only slower.
  void remember(const std::string& result) const;

 private:
  std::string key_;
  Path file_;
};

}  // namespace kiln

// The parts that a build's outputs are made of, and which of them uses which.
#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "support/text.h"

namespace kiln {

using PartId = size_t;

// A part is explained by the strongest reason that leads to it.
enum class Reason { Asked, Runtime, Marked, LeftOver };

struct Part {
  // The output that holds it, and then its library and file, as far as it has them.
  Strings place;
  std::string name;
  uint64_t bytes = 0;
  std::set<PartId> uses;
};

class Inventory {
 public:
  PartId add(Strings place, std::string name, uint64_t bytes = 0);
  Part& operator[](PartId id) { return parts_[id]; }

  // Says why a part is linked even if nothing uses it.
  void add_reason(PartId id, Reason reason, std::string sentence);

  // Adds a part for whatever the others in `place` leave of its `size`.
  void add_rest(const Strings& place, std::string name, uint64_t size);

  // The `Report` of js-glue/report/tree.js.
  [[nodiscard]] std::string to_json(const std::map<std::string, uint64_t>& other_files) const;

 private:
  std::vector<Part> parts_;
  std::map<Reason, std::map<PartId, std::string>> reasons_;
};

// `place` with more levels below it.
Strings below(Strings place, const Strings& levels);

}  // namespace kiln

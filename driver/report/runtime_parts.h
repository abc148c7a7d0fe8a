// A part for each top-level declaration of js-glue/ that a program ships.
#pragma once

#include "glue/script.h"
#include "report/inventory.h"

namespace kiln {

struct RuntimeParts {
  // The bundle as it stands in the script, and the part that starts at each offset in it.
  std::string text;
  std::map<size_t, PartId> starts;
  // Those that the driver's entry module names.
  std::map<std::string, PartId> entry_points;
};

// The parts go below `place`, and have no bytes yet.
RuntimeParts add_runtime(const Config& config, const ScriptSteps& steps, const Strings& place,
                         Inventory& inventory);

}  // namespace kiln

// A part for each function, variable and string that LLD kept, with its uses from the relocations.
#pragma once

#include "link/inputs.h"
#include "report/inventory.h"
#include "report/link_map.h"

namespace kiln {

struct SymbolGraph {
  struct Extent {
    uint32_t end = 0;
    PartId part = 0;
  };

  // By their indices in LLD's module, which count the imports first.
  std::vector<PartId> functions;
  // By their addresses.
  std::map<uint32_t, Extent> data;
  std::map<std::string, PartId> imports;
  std::map<std::string, PartId> exports;
};

// `libraries` are the system's. The parts go below `place`, and have no bytes yet.
SymbolGraph add_symbols(const LinkMap& map, const LinkInputs& inputs, const Strings& libraries,
                        const Strings& place, Inventory& inventory);

}  // namespace kiln

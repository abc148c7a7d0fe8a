#include "glue/symbols.h"

#include <nlohmann/json.hpp>

#include "support/installation.h"

namespace kiln {
namespace {

GlueSymbols read_symbols(const char* group) {
  static const auto table =
      nlohmann::json::parse(read_file(root_folder() / "generated/symbols.json"));
  GlueSymbols symbols;
  for (const auto& [name, entry] : table.at(group).items()) {
    symbols[name] = {entry.at("module"), name, entry.at("needs"), entry.at("reaches"),
                     entry.at("prepares")};
  }
  return symbols;
}

}  // namespace

const GlueSymbols& host_symbols() {
  static const GlueSymbols symbols = read_symbols("host");
  return symbols;
}

const GlueSymbols& header_symbols() {
  static const GlueSymbols symbols = read_symbols("header");
  return symbols;
}

const GlueSymbols& api_symbols() {
  static const GlueSymbols symbols = [] {
    GlueSymbols all = read_symbols("api");
    for (const auto& [name, symbol] : host_symbols()) {
      if (!name.starts_with('_')) all["_" + name] = symbol;
    }
    return all;
  }();
  return symbols;
}

}  // namespace kiln

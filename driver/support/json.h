// Writes JSON that holds users' text, which need not be UTF-8.
#pragma once

#include <nlohmann/json.hpp>
#include <string>

namespace kiln {

inline std::string json_text(const nlohmann::json& value) {
  return value.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

}  // namespace kiln

#include "report/inventory.h"

#include <queue>
#include <utility>

#include "support/diagnostics.h"
#include "support/json.h"

namespace kiln {

PartId Inventory::add(Strings place, std::string name, uint64_t bytes) {
  parts_.push_back({std::move(place), std::move(name), bytes});
  return parts_.size() - 1;
}

void Inventory::add_reason(PartId id, Reason reason, std::string sentence) {
  reasons_[reason].emplace(id, std::move(sentence));
}

void Inventory::add_rest(const Strings& place, std::string name, uint64_t size) {
  uint64_t known = 0;
  for (const Part& part : parts_) {
    if (std::ranges::mismatch(place, part.place).in1 == place.end()) known += part.bytes;
  }
  if (known > size) fail({format("--size-report cannot account for {}", place.back())});
  if (known < size) add(place, std::move(name), size - known);
}

std::string Inventory::to_json(const std::map<std::string, uint64_t>& other_files) const {
  using nlohmann::json;
  json places = json::array();
  json parts = json::array();
  std::map<Strings, size_t> place_numbers;
  for (const Part& part : parts_) {
    const auto [place, is_new] = place_numbers.emplace(part.place, places.size());
    if (is_new) places.push_back(part.place);
    parts.push_back({{"place", place->second}, {"name", part.name}, {"bytes", part.bytes}});
    if (!part.uses.empty()) parts.back()["uses"] = part.uses;
  }

  // Breadth first, so that each part gets its shortest chain.
  std::vector<bool> explained(parts_.size());
  std::queue<PartId> queue;
  const auto explain = [&](PartId id, const char* key, json value) {
    if (explained[id]) return;
    explained[id] = true;
    parts[id][key] = std::move(value);
    queue.push(id);
  };
  for (const auto& entry : reasons_) {
    for (const auto& [id, sentence] : entry.second) explain(id, "reason", sentence);
    for (; !queue.empty(); queue.pop()) {
      for (const PartId used : parts_[queue.front()].uses) explain(used, "because", queue.front());
    }
  }
  return json_text({{"places", places}, {"parts", parts}, {"others", other_files}});
}

Strings below(Strings place, const Strings& levels) {
  append(place, levels);
  return place;
}

}  // namespace kiln

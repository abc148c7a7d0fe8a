// A configure step links dozens of probes that need the same few bundles, so those are kept.
#pragma once

#include <functional>
#include <string>

namespace kiln {

// The bundle that was made from `request` before, or else the one that `make` makes now.
std::string remembered_bundle(const std::string& request, const std::function<std::string()>& make);

}  // namespace kiln

// Reads and writes archives of objects.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "support/diagnostics.h"
#include "support/files.h"

namespace kiln {

struct ArchiveMember {
  std::string name;
  std::string bytes;
};

// The same members always give the same bytes.
std::string make_archive(const std::vector<ArchiveMember>& members);

Diagnostic describe_damage(const std::string& object, const std::string& reason);

// Visits each member of an archive, or any other file once with an empty member name. The bytes
// last only as long as the call.
void for_each_object(
    const Path& file,
    const std::function<void(std::string_view member, std::string_view bytes)>& visit);

}  // namespace kiln

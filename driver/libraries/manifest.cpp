#include "libraries/manifest.h"

#include <algorithm>
#include <map>
#include <nlohmann/json.hpp>
#include <set>

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/GlobPattern.h"
#include "support/diagnostics.h"
#include "support/installation.h"

namespace kiln {
namespace fs = std::filesystem;
namespace {

// The files that the patterns match. Only the last part of each may hold wildcards.
std::set<std::string> expand(const Strings& patterns) {
  std::set<std::string> paths;
  for (const Path pattern : patterns) {
    const std::string name = pattern.filename();
    llvm::Expected<llvm::GlobPattern> glob = llvm::GlobPattern::create(name, 1024);
    if (!glob) fail({format("{}: {}", pattern.string(), llvm::toString(glob.takeError()))});
    for (const Path& file : fs::directory_iterator(sources_folder() / pattern.parent_path())) {
      if (glob->match(file.filename().string())) {
        paths.insert(pattern.parent_path() / file.filename());
      }
    }
  }
  return paths;
}

bool is_overridden(const std::string& path, const std::map<std::string, std::string>& overrides) {
  return std::ranges::any_of(overrides, [&](const auto& folders) {
    const auto& [upstream, ours] = folders;
    return path.starts_with(upstream + "/") &&
           fs::exists(sources_folder() / (ours + path.substr(upstream.size())));
  });
}

}  // namespace

Manifest parse_manifest(const std::string& name, const nlohmann::json& json) {
  Manifest manifest{.name = name,
                    .linked = json.value("linked", "on-request"),
                    .built_on_first_use = json.value("built", "") == "on-first-use",
                    .variants = json.value("variants", Strings{}),
                    .include_folders = json.value("include", Strings{})};
  Strings flags = json.value("flags", Strings{});
  for (const std::string& folder : manifest.include_folders) flags.push_back("-I" + folder);

  std::map<std::string, Strings> file_flags;
  for (const auto& [pattern, extra] : json.value("file_flags", std::map<std::string, Strings>{})) {
    for (const std::string& path : expand({pattern})) append(file_flags[path], extra);
  }
  const auto overrides = json.value("overrides", std::map<std::string, std::string>{});
  const std::set<std::string> excluded = expand(json.value("exclude", Strings{}));
  for (const std::string& path : expand(json.at("sources"))) {
    if (excluded.contains(path) || is_overridden(path, overrides)) continue;
    manifest.sources.push_back({path, flags});
    append(manifest.sources.back().flags, file_flags[path]);
  }
  return manifest;
}

std::string Variant::name() const {
  Strings parts;
  if (lto) parts.emplace_back("lto");
  if (scalar) parts.emplace_back("scalar");
  if (small) parts.emplace_back("small");
  if (threads) parts.emplace_back("threads");
  return llvm::join(parts, "-");
}

Variant Variant::limited_to(const Strings& available) const {
  return {.lto = lto && llvm::is_contained(available, "lto"),
          .scalar = scalar && llvm::is_contained(available, "scalar"),
          .small = small && llvm::is_contained(available, "small"),
          .threads = threads && llvm::is_contained(available, "threads")};
}

Path sources_folder() { return root_folder() / "sources"; }

Path manifest_folder() { return root_folder() / "manifest"; }

Strings manifest_names(const Path& folder) {
  Strings names;
  for (const Path& file : fs::directory_iterator(folder)) {
    if (file.extension() == ".json") names.push_back(file.stem());
  }
  std::ranges::sort(names);
  return names;
}

Manifest read_manifest(const std::string& name) {
  const Path file = manifest_folder() / (name + ".json");
  try {
    return parse_manifest(name, nlohmann::json::parse(read_text_file(file)));
  } catch (const nlohmann::json::exception& error) {
    fail({format("{}: {}", file.string(), error.what())});
  }
}

}  // namespace kiln

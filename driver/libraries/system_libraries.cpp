#include "libraries/system_libraries.h"

#include <nlohmann/json.hpp>

#include "libraries/cache.h"
#include "support/installation.h"

namespace kiln {
namespace {

// What a link needs to know of each library, so that it reads no manifest and hashes no source.
Path index_file() { return sysroot_folder() / "lib/index.json"; }

Path default_archive(const std::string& name) {
  return sysroot_folder() / format("lib/lib{}.a", name);
}

void update(const Path& file, const std::string& contents, Outputs& outputs) {
  if (!std::filesystem::exists(file) || read_file(file) != contents) outputs.write(file, contents);
}

bool is_requested(const std::string& name, const Config& config) {
  const std::string allocator = config.options.text("MALLOC");
  return (name == "malloc" && allocator == "dlmalloc") ||
         (name == "malloc-tiny" && allocator == "emmalloc");
}

bool is_linked(const std::string& name, const std::string& when, const Config& config) {
  if (when == "c++") return config.links_libcxx;
  return config.links_libc && (when == "always" || is_requested(name, config));
}

}  // namespace

void install_default_libraries() {
  std::filesystem::create_directories(index_file().parent_path());
  Outputs outputs;
  nlohmann::json index;
  for (const std::string& name : manifest_names()) {
    const Manifest manifest = read_manifest(name);
    const CachedLibrary library = cached_default_library(manifest);
    update(default_archive(name), read_file(library.archive), outputs);
    index[name] = {{"fingerprint", library.fingerprint},
                   {"linked", manifest.linked},
                   {"variants", manifest.variants}};
  }
  update(index_file(), index.dump(2), outputs);
  outputs.commit();
}

Strings select_system_libraries(const Config& config) {
  const Variant wanted{.lto = config.lto, .scalar = !config.simd};
  const nlohmann::json index = nlohmann::json::parse(read_file(index_file()));
  Strings archives;
  for (const auto& [name, entry] : index.items()) {
    if (!is_linked(name, entry.at("linked"), config)) continue;
    const Variant variant = wanted.limited_to(entry.at("variants"));
    archives.push_back(variant.name().empty() || config.dry_run
                           ? default_archive(name)
                           : cached_variant(name, entry.at("fingerprint"), variant));
  }
  return archives;
}

}  // namespace kiln

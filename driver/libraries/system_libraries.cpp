#include "libraries/system_libraries.h"

#include <nlohmann/json.hpp>

#include "blocking/settings.h"
#include "debug/settings.h"
#include "fallback/settings.h"
#include "libraries/cache.h"
#include "support/installation.h"
#include "threads/settings.h"

namespace kiln {
namespace {

// What a link needs to know of each library, so that it reads no manifest and hashes no source.
Path index_file() { return sysroot_folder() / "lib/index.json"; }

// The variants that ordinary flags select are built with Kiln, and the rest on first use.
bool is_installed(const Variant& variant) {
  return !variant.lto && !variant.scalar && !variant.threads;
}

Path installed_archive(const std::string& name, const Variant& variant) {
  return sysroot_folder() / "lib" / variant.name() / format("lib{}.a", name);
}

void update(const Path& file, const std::string& contents, Outputs& outputs) {
  if (!std::filesystem::exists(file) || read_file(file) != contents) outputs.write(file, contents);
}

Path archive_of(const std::string& name, const nlohmann::json& entry, const Variant& variant) {
  if (!entry.contains("fingerprint")) return cached_library(read_manifest(name)).archive;
  return is_installed(variant) ? installed_archive(name, variant)
                               : cached_variant(name, entry.at("fingerprint"), variant);
}

std::string allocator_library(const Config& config) {
  const std::string name = config.options.text("MALLOC");
  if (uses_threads(config) && name != "none") return "malloc-threads";
  const bool prefers_small = config.optimization.size > 0 && !config.options.is_set("MALLOC");
  if (prefers_small || name == "emmalloc") return "malloc-tiny";
  return name == "default" || name == "dlmalloc" ? "malloc" : "malloc-" + name;
}

bool is_linked(const std::string& name, const std::string& when, const Config& config) {
  if (when == "even-without-libc") return true;
  if (name == "wasi") return config.links_libc && config.options.enabled("STANDALONE_WASM");
  if (name == "debugging") return !debug_link_flags(config).empty();
  if (name == "blocking") return config.links_libc && allows_waiting(config);
  if (name == "fallback") return has_fallback(config);
  if (name == "threads") return uses_threads(config);
  if (name == "gles" + std::string(config.options.text("MAX_WEBGL_VERSION") == "2" ? "3" : "2"))
    return config.links_libc;
  if (when == "c++") return config.links_libcxx;
  return config.links_libc && (when == "always" || name == allocator_library(config));
}

}  // namespace

void install_default_libraries() {
  constexpr Variant kSmall{.small = true};
  std::filesystem::create_directories(installed_archive("c", kSmall).parent_path());
  Outputs outputs;
  nlohmann::json index;
  for (const std::string& name : manifest_names()) {
    const Manifest manifest = read_manifest(name);
    index[name] = {{"linked", manifest.linked}, {"variants", manifest.variants}};
    if (manifest.built_on_first_use) continue;
    const CachedLibrary library = cached_library(manifest);
    update(installed_archive(name, {}), read_file(library.archive), outputs);
    if (kSmall.limited_to(manifest.variants).small) {
      const Path small = cached_variant(name, library.fingerprint, kSmall);
      update(installed_archive(name, kSmall), read_file(small), outputs);
    }
    index[name]["fingerprint"] = library.fingerprint;
  }
  update(index_file(), index.dump(2), outputs);
  outputs.commit();
}

Variant wanted_variant(const Config& config) {
  return {.lto = config.lto,
          .scalar = !config.simd,
          .small = config.optimization.size > 0,
          .threads = uses_threads(config)};
}

void build_system_library(const std::string& name, const Variant& wanted) {
  const nlohmann::json entry = nlohmann::json::parse(read_file(index_file())).at(name);
  archive_of(name, entry, wanted.limited_to(entry.at("variants")));
}

Strings select_system_libraries(const Config& config) {
  const Variant wanted = wanted_variant(config);
  const nlohmann::json index = nlohmann::json::parse(read_file(index_file()));
  Strings archives;
  for (const auto& [name, entry] : index.items()) {
    if (!is_linked(name, entry.at("linked"), config)) continue;
    const Variant variant = wanted.limited_to(entry.at("variants"));
    // The first library that defines a symbol wins, and this one replaces some of libc's.
    archives.insert(
        name == "threads" ? archives.begin() : archives.end(),
        config.dry_run ? installed_archive(name, variant) : archive_of(name, entry, variant));
  }
  return archives;
}

}  // namespace kiln

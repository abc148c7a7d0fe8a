#include "libraries/cache.h"

#include <set>

#include "compile/clang.h"
#include "libraries/build_lock.h"
#include "libraries/builder.h"
#include "libraries/fingerprint.h"
#include "libraries/pruning.h"
#include "llvm/ADT/StringExtras.h"
#include "support/installation.h"

namespace kiln {
namespace fs = std::filesystem;
namespace {

Path cache_file(const std::string& name) {
  return use_cache_entry(user_cache_folder() / "libraries" / name);
}

// Everything but the files' contents.
std::string fingerprint_recipe(const Manifest& manifest, const Variant& variant) {
  Fingerprint fingerprint;
  fingerprint.add(clang_version());
  fingerprint.add(KILN_PASSES_HASH);
  for (const std::string& flag : library_flags(variant)) {
    fingerprint.add(replace_all(flag, root_folder().string(), ""));
  }
  for (const LibrarySource& source : manifest.sources) {
    fingerprint.add(source.path);
    fingerprint.add(quote_command_line(source.flags));
  }
  // A new header can shadow one that the last build read.
  std::set<std::string> headers;
  for (const std::string& folder : manifest.include_folders) {
    std::error_code ignored;
    for (const Path& file : fs::recursive_directory_iterator(sources_folder() / folder, ignored)) {
      if (file.extension() == ".h") headers.insert(file.lexically_relative(sources_folder()));
    }
  }
  for (const std::string& header : headers) fingerprint.add(header);
  return fingerprint.finish();
}

CachedLibrary locate(const std::string& name, const std::string& recipe, llvm::StringRef files) {
  Fingerprint fingerprint;
  fingerprint.add(recipe);
  for (const llvm::StringRef file : llvm::split(files, '\n')) {
    const Path path = sources_folder() / file.str();
    fingerprint.add(file);
    fingerprint.add(fs::is_regular_file(path) ? read_file(path) : "");
  }
  const std::string digest = fingerprint.finish();
  return {cache_file(format("lib{}-{}.a", name, digest)), digest};
}

}  // namespace

CachedLibrary cached_library(const Manifest& manifest, const Variant& variant) {
  const std::string recipe = fingerprint_recipe(manifest, variant);
  // What the recipe read when it was last built. If those files are the same, so is the result.
  const Path file_list = cache_file(format("lib{}-{}.files", manifest.name, recipe));
  const BuildLock lock(file_list);
  if (fs::exists(file_list)) {
    CachedLibrary cached = locate(manifest.name, recipe, read_file(file_list));
    if (fs::exists(cached.archive)) return cached;
  }
  const BuiltLibrary built = build_library(manifest, variant);
  const std::string files = llvm::join(built.files_read, "\n");
  CachedLibrary cached = locate(manifest.name, recipe, files);
  Outputs outputs;
  outputs.write(cached.archive, built.archive);
  outputs.write(file_list, files);
  outputs.commit();
  return cached;
}

Path cached_variant(const std::string& name, const std::string& fingerprint,
                    const Variant& variant) {
  Path archive = cache_file(format("lib{}-{}-{}.a", name, variant.name(), fingerprint));
  if (fs::exists(archive)) return archive;
  const BuildLock lock(archive);
  if (fs::exists(archive)) return archive;
  Outputs outputs;
  outputs.write(archive, build_library(read_manifest(name), variant).archive);
  outputs.commit();
  return archive;
}

}  // namespace kiln

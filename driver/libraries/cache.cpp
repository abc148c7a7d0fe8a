#include "libraries/cache.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#include <set>

#include "compile/clang.h"
#include "libraries/builder.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/BLAKE3.h"
#include "support/diagnostics.h"
#include "support/installation.h"
#include "support/process.h"

namespace kiln {
namespace fs = std::filesystem;
namespace {

Path cache_file(const std::string& name) { return user_cache_folder() / "libraries" / name; }

// Keeps parallel builds from making the same library twice. The system drops it if we are killed.
class BuildLock {
 public:
  explicit BuildLock(const Path& product) {
    const std::string file = product.string() + ".lock";
    std::error_code ignored;
    fs::create_directories(product.parent_path(), ignored);
    descriptor_ = open(file.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666);
    if (descriptor_ < 0) {
      fail({.message = format("cannot write to the cache in {}: {}", product.parent_path().string(),
                              std::generic_category().message(errno)),
            .fix = "point EM_CACHE at a folder that you can write to"});
    }
    if (flock(descriptor_, LOCK_EX | LOCK_NB) == 0) return;
    inform(format("waiting for another build of {}", product.stem().string()));
    // A child takes the lock for our shared descriptor, which leaves us free to be interrupted.
    run_task([this] { return flock(descriptor_, LOCK_EX); }, Stderr::Inherit);
  }
  BuildLock(const BuildLock&) = delete;
  BuildLock& operator=(const BuildLock&) = delete;
  ~BuildLock() { close(descriptor_); }

 private:
  int descriptor_;
};

class Fingerprint {
 public:
  void add(llvm::StringRef text) {
    hash_.update(std::to_string(text.size()) + ":");
    hash_.update(text);
  }
  std::string finish() { return llvm::toHex(hash_.final<10>(), true); }

 private:
  llvm::BLAKE3 hash_;
};

// Everything but the files' contents.
std::string fingerprint_recipe(const Manifest& manifest) {
  Fingerprint fingerprint;
  fingerprint.add(clang_version());
  for (const std::string& flag : library_flags({})) {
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

CachedLibrary cached_default_library(const Manifest& manifest) {
  const std::string recipe = fingerprint_recipe(manifest);
  // What the recipe read when it was last built. If those files are the same, so is the result.
  const Path file_list = cache_file(format("lib{}-{}.files", manifest.name, recipe));
  const BuildLock lock(file_list);
  if (fs::exists(file_list)) {
    CachedLibrary cached = locate(manifest.name, recipe, read_file(file_list));
    if (fs::exists(cached.archive)) return cached;
  }
  const BuiltLibrary built = build_library(manifest, {});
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

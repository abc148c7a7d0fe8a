#include "package/settings.h"

#include "llvm/Support/Regex.h"
#include "support/files.h"

namespace kiln {
namespace {

// A page's own scripts expect FS to be global.
bool shell_names_file_system(const Options& options) {
  const Path shell = options.text("--shell-file");
  return std::filesystem::is_regular_file(shell) &&
         llvm::Regex("[^[:alnum:]_]FS[._][a-z]").match(read_text_file(shell));
}

}  // namespace

void resolve_file_settings(Config& config, Errors& errors) {
  Options& options = config.options;
  const bool preloads = options.is_set("--preload-file");
  const char* package_flag = preloads ? "--preload-file" : "--embed-file";
  const bool has_package = options.is_set(package_flag);

  if (options.enabled("-lnoderawfs.js")) options.imply("NODERAWFS", "1", "-lnoderawfs.js");
  // A program that brings its own files runs with those.
  if (has_package || !options.enabled("FILESYSTEM") || !config.environments.node) {
    options.set(*find_option("HOST_FILES_ON_REQUEST"), {.items = {"0"}});
  } else if (config.probe != Probe::None) {
    options.imply("NODERAWFS", "1", "a configure probe");
  }

  if (!options.enabled("FILESYSTEM") && (has_package || options.enabled("NODERAWFS"))) {
    errors.add({.message = format("{} needs the file system, which {} leaves out",
                                  has_package ? package_flag : options.origin("NODERAWFS"),
                                  options.origin("FILESYSTEM")),
                .fix = "leave out one of the two"});
  }
  if (options.enabled("NODERAWFS") && has_package) {
    errors.add(
        {.message = format("{} hides the files of {}", options.origin("NODERAWFS"), package_flag),
         .fix = "use one or the other; a NODEFS mount gives both kinds of file"});
  }
  if (options.enabled("NODERAWFS") && !config.environments.node) {
    errors.add({.message = format("{} needs Node, which {} leaves out", options.origin("NODERAWFS"),
                                  options.origin("ENVIRONMENT")),
                .fix = "add node there"});
  }

  OutputFiles& files = config.files;
  if (preloads && !files.wasm.empty()) {
    files.data =
        files.wasm == "/dev/null" ? files.wasm : Path(files.wasm).replace_extension("data");
  }
}

Strings implied_file_methods(const Options& options) {
  Strings names;
  if (options.enabled("-lidbfs.js")) names.emplace_back("IDBFS");
  if (options.enabled("-lnodefs.js")) names.emplace_back("NODEFS");
  if (options.enabled("-lworkerfs.js")) names.emplace_back("WORKERFS");
  if (options.enabled("FORCE_FILESYSTEM") || shell_names_file_system(options)) {
    append(names,
           {"MEMFS", "FS_createDataFile", "FS_createDevice", "FS_createLazyFile", "FS_createPath",
            "FS_createPreloadedFile", "FS_unlink", "addRunDependency", "removeRunDependency"});
  }
  if (!names.empty()) names.emplace_back("FS");
  return names;
}

}  // namespace kiln

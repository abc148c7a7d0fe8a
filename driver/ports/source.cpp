#include "ports/source.h"

#include <algorithm>
#include <cstdlib>
#include <optional>

#include "libraries/build_lock.h"
#include "libraries/fingerprint.h"
#include "libraries/pruning.h"
#include "llvm/ADT/ScopeExit.h"
#include "llvm/Support/Program.h"
#include "support/diagnostics.h"
#include "support/installation.h"
#include "support/process.h"
#include "support/timing.h"

namespace kiln {
namespace fs = std::filesystem;
namespace {

// The tree that EMCC_LOCAL_PORTS, a list of NAME=FOLDER, puts in place of the download.
std::optional<Path> local_tree(const Port& port) {
  const char* list = std::getenv("EMCC_LOCAL_PORTS");
  for (const llvm::StringRef entry : llvm::split(list == nullptr ? "" : list, ',')) {
    const auto [name, folder] = entry.split('=');
    if (name.trim() != port.name) continue;
    if (fs::is_directory(folder.str())) return fs::absolute(folder.str());
    fail({format("EMCC_LOCAL_PORTS gives '{}' for {}, which is not a folder", folder, port.name)});
  }
  return {};
}

// Changes when any file of the tree does.
std::string describe_tree(const Path& tree) {
  Strings files;
  for (const fs::directory_entry& file : fs::recursive_directory_iterator(tree)) {
    if (!file.is_regular_file()) continue;
    files.push_back(
        format("{} {}", file.path().native(), file.last_write_time().time_since_epoch().count()));
  }
  std::ranges::sort(files);
  return llvm::join(files, "\n");
}

// Returns what the command printed. If it fails, so does the build, with its last words.
std::string run_step(const Strings& command, Diagnostic failure) {
  constexpr size_t kLinesShown = 4;
  const ProgramResult result = run_program(command);
  if (!result.failed()) return result.output;
  llvm::SmallVector<llvm::StringRef> lines;
  llvm::StringRef(result.errors).split(lines, '\n', -1, false);
  for (const llvm::StringRef line : llvm::ArrayRef(lines).take_back(kLinesShown)) {
    failure.notes.push_back(line.str());
  }
  fail(failure);
}

void download(const Port& port, const Path& source) {
  const std::string use_local =
      format("or unpack {} {} yourself and set EMCC_LOCAL_PORTS={}=FOLDER", port.name, port.version,
             port.name);
  inform(format("fetching {} {} for the cache, from Debian's {}", port.name, port.version,
                port.package));
  const std::string printed =
      run_step({tool_path("fetch-source.sh"), port.package},
               {.message = format("cannot download the source of {}", port.name),
                .fix = "check that `apt-get update` works and try again, " + use_local});
  const std::string downloads = llvm::StringRef(printed).rtrim('\n').str();
  run_step(
      {"sh", "-c", R"(dpkg-source -q --no-copy -x "$1"/*.dsc "$2")", "sh", downloads, source},
      {.message = format("cannot unpack the source of {}", port.name),
       .fix = format("install dpkg-dev, delete {} if it is damaged, {}", downloads, use_local)});
}

void require_tools(const Port& port) {
  for (const std::string& tool : port.tools) {
    if (llvm::sys::findProgramByName(tool)) continue;
    fail({.message = format("the port {} needs {}, which is not on PATH", port.name, tool),
          .fix = "install " + llvm::join(port.tools, ", ")});
  }
}

// The shell commands that turn an unpacked source/ into what port_folder() promises.
std::string preparation(const Port& port) {
  Strings commands{R"(cd "$1")"};
  append(commands, port.prepare);
  for (const auto& [folder, patterns] : port.headers) {
    commands.push_back("mkdir -p ../include/" + folder);
    commands.push_back(format("cp -RL {} ../include/{}", llvm::join(patterns, " "), folder));
  }
  return llvm::join(commands, "\n");
}

}  // namespace

Path port_folder(const Port& port) {
  Fingerprint fingerprint;
  const std::optional<Path> tree = local_tree(port);
  fingerprint.add(tree ? describe_tree(*tree) : port.package);
  fingerprint.add(preparation(port));
  return user_cache_folder() / "port-sources" / format("{}-{}", port.name, fingerprint.finish());
}

void provide_source(const Port& port) {
  const Path folder = use_cache_entry(port_folder(port));
  if (fs::exists(folder)) return;
  const TimedStage stage("fetch ports");
  require_tools(port);
  const BuildLock lock(folder);
  if (fs::exists(folder)) return;

  const Path partial = folder.string() + ".partial";
  const llvm::scope_exit clean_up([&] {
    std::error_code ignored;
    fs::remove_all(partial, ignored);
  });
  // A killed build may have left one.
  fs::remove_all(partial);
  fs::create_directory(partial);
  const Path source = partial / "source";
  if (const std::optional<Path> tree = local_tree(port)) {
    run_step({"cp", "-RH", "--no-preserve=mode", *tree, source}, {"cannot copy " + tree->string()});
  } else {
    download(port, source);
  }
  run_step({"sh", "-ec", preparation(port), "sh", source},
           {format("cannot prepare the source of {} {}", port.name, port.version)});
  fs::rename(partial, folder);
}

Strings header_folders(const Port& port, const Path& prefix) {
  Strings folders{prefix / "include"};
  for (const auto& entry : port.headers) {
    if (!entry.first.empty()) folders.push_back(prefix / "include" / entry.first);
  }
  return folders;
}

}  // namespace kiln

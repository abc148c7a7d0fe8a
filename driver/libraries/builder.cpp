#include "libraries/builder.h"

#include "compile/compile.h"
#include "llvm/Support/raw_ostream.h"
#include "support/archives.h"
#include "support/diagnostics.h"
#include "support/installation.h"
#include "support/process.h"
#include "support/timing.h"
#include "threads/settings.h"

namespace kiln {
namespace fs = std::filesystem;
namespace {

// Relative paths keep this installation's location out of the objects.
class InsideSourcesFolder {
 public:
  InsideSourcesFolder() { fs::current_path(sources_folder()); }
  InsideSourcesFolder(const InsideSourcesFolder&) = delete;
  InsideSourcesFolder& operator=(const InsideSourcesFolder&) = delete;
  ~InsideSourcesFolder() {
    std::error_code ignored;
    fs::current_path(before_, ignored);
  }

 private:
  Path before_ = fs::current_path();
};

void add_dependencies(const Path& rule_file, std::set<std::string>& files) {
  // Plain assembler is not preprocessed, and has no rule.
  if (!fs::exists(rule_file)) return;
  const std::string rule = read_file(rule_file);
  for (const Path file :
       split_command_line(replace_all(rule.substr(rule.find(':') + 1), "\\\n", ""))) {
    // Clang's own headers only change with its version.
    if (file.is_relative() && fs::exists(file)) files.insert(file);
  }
}

}  // namespace

Strings library_flags(const Variant& variant) {
  Strings flags =
      target_flags(!variant.scalar, sysroot_folder().lexically_relative(sources_folder()));
  if (variant.lto) flags.emplace_back("-flto");
  if (variant.threads) append(flags, thread_compile_flags());
  return flags;
}

BuiltLibrary build_library(const Manifest& manifest, const Variant& variant) {
  const TimedStage stage(format("build lib{} for the cache", manifest.name));
  const size_t count = manifest.sources.size();
  const std::string suffix = variant.name().empty() ? "" : format(" ({})", variant.name());
  inform(format("building lib{}{} for the cache, {} files", manifest.name, suffix, count));

  ScratchFolder scratch;
  const auto scratch_file = [&](size_t index, const char* extension) {
    return scratch.file(format("{}.{}", index, extension));
  };
  const InsideSourcesFolder inside;
  std::vector<CompileJob> jobs;
  for (const LibrarySource& source : manifest.sources) {
    Strings arguments = library_flags(variant);
    append(arguments, source.flags);
    if (variant.small) append(arguments, {"-Oz", "-DKILN_SMALL"});
    append(arguments, {"-Qunused-arguments", "-MD", "-MT", "object", "-c", source.path, "-o",
                       scratch_file(jobs.size(), "o")});
    jobs.push_back(plan_compile(source.path, arguments, scratch));
  }
  run_compile_jobs(jobs, parallel_jobs(), [&](size_t done) {
    if (!llvm::errs().is_displayed()) return;
    llvm::errs() << (done < count ? format("  {}/{}\r", done, count) : "\x1b[K");
  });

  BuiltLibrary library;
  std::vector<ArchiveMember> members;
  for (size_t index = 0; index < count; ++index) {
    const Path source = manifest.sources[index].path;
    members.push_back({source.stem().string() + ".o", read_file(scratch_file(index, "o"))});
    library.files_read.insert(source);
    add_dependencies(scratch_file(index, "d"), library.files_read);
  }
  library.archive = make_archive(members);
  return library;
}

}  // namespace kiln

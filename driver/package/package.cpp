#include "package/package.h"

#include "compile/compile.h"
#include "llvm/Support/EndianStream.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/raw_ostream.h"
#include "package/file_list.h"
#include "support/diagnostics.h"
#include "support/expected.h"
#include "support/timing.h"

namespace kiln {
namespace {

constexpr std::string_view kMagic = "KILNDATA";
constexpr uint32_t kFormatVersion = 1;
// The program's values, whatever the host's are.
constexpr uint32_t kDirectoryMode = 0040755;
constexpr uint32_t kFileMode = 0100644;

// Node reads no larger file at once, and no engine compiles a larger module.
constexpr uint64_t kLargestPreloaded = uint64_t{2} << 30;
constexpr uint64_t kLargestEmbedded = uint64_t{1} << 30;

// Unlike read_file, this makes no copy of a large file.
std::unique_ptr<llvm::MemoryBuffer> map_file(const Path& file) {
  return value_or_fail(
      llvm::errorOrToExpected(llvm::MemoryBuffer::getFile(file.native(), false, false)),
      "cannot read " + file.string());
}

// Before any file is read.
uint64_t checked_size(const FileList& files, const char* flag, uint64_t limit) {
  constexpr uint64_t kHeaderSize = 24;
  constexpr uint64_t kEntrySize = 16;
  uint64_t size = kHeaderSize;
  for (const auto& [path, source] : files) {
    size += kEntrySize + path.size() + (source.empty() ? 0 : std::filesystem::file_size(source));
    if (size < limit) continue;
    fail({.message = format("{}: with '{}', the files pass the limit of {}", flag, source.string(),
                            format_size(limit)),
          .fix = "leave some out, and load those at run time or mount them"});
  }
  return size;
}

std::string make_package(const Options& options, const char* flag, uint64_t limit) {
  const TimedStage stage("package files");
  const FileList files = list_files(options, flag);
  std::string package(kMagic);
  package.reserve(checked_size(files, flag, limit));
  llvm::raw_string_ostream stream(package);
  llvm::support::endian::Writer numbers(stream, llvm::endianness::little);
  numbers.write(kFormatVersion);
  numbers.write(static_cast<uint32_t>(files.size()));
  const size_t size_offset = package.size();
  numbers.write(uint64_t{0});

  for (const auto& [path, source] : files) {
    const std::unique_ptr<llvm::MemoryBuffer> file = source.empty() ? nullptr : map_file(source);
    const llvm::StringRef contents = file ? file->getBuffer() : "";
    numbers.write(static_cast<uint64_t>(contents.size()));
    numbers.write(source.empty() ? kDirectoryMode : kFileMode);
    numbers.write(static_cast<uint32_t>(path.size()));
    stream << path << contents;
  }
  llvm::support::endian::write64le(&package[size_offset], package.size());
  return package;
}

// libc/src/fs/embedded.c reads this symbol.
constexpr const char* kEmbeddingAssembly = R"(
.section .rodata.__embedded_package,"",@
.globl __embedded_package
__embedded_package:
.incbin "embedded.data"
.size __embedded_package, {}
)";

Path make_embedded_object(const Config& config, ScratchFolder& scratch) {
  const TimedStage stage("package files");
  const std::string package = make_package(config.options, "--embed-file", kLargestEmbedded);
  const Path source = scratch.file("embedded.s");
  Path object = scratch.file("embedded.o");
  write_file(scratch.file("embedded.data"), package);
  write_file(source, format(kEmbeddingAssembly, package.size()));
  const Strings arguments{
      "--target=wasm32-unknown-emscripten", "-I", source.parent_path(), "-c", source, "-o", object};
  run_compile_jobs({plan_compile("--embed-file", arguments, scratch)}, 1);
  return object;
}

}  // namespace

void package_files(const Config& config, LinkInputs& inputs, ScratchFolder& scratch,
                   Outputs& outputs) {
  if (config.options.is_set("--preload-file")) {
    outputs.write(config.files.data,
                  make_package(config.options, "--preload-file", kLargestPreloaded));
  }
  if (config.options.is_set("--embed-file")) {
    const Path object = make_embedded_object(config, scratch);
    inputs.items.push_back({Input::Kind::Object, object});
    inputs.display_names[object] = "--embed-file";
  }
}

Strings file_system_link_flags(const Options& options) {
  Strings flags;
  if (options.is_set("--preload-file")) flags.emplace_back("--export=__kiln_unpack_preloaded");
  if (options.is_set("--embed-file")) flags.emplace_back("--export=__kiln_unpack_embedded");
  if (options.enabled("NODERAWFS") || options.enabled("HOST_FILES_ON_REQUEST") ||
      options.enabled("STANDALONE_WASM")) {
    append(flags, {"-u", "__consider_raw_files"});
  }
  if (!options.enabled("FILESYSTEM")) {
    for (const char* name : {"__fs_start", "__sys_openat", "__fs_locate", "__fs_find"}) {
      flags.push_back(format("--wrap={}", name));
    }
  }
  return flags;
}

}  // namespace kiln

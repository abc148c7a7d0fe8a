#include "package/package.h"

#include "compile/compile.h"
#include "llvm/Support/EndianStream.h"
#include "llvm/Support/raw_ostream.h"
#include "package/file_list.h"

namespace kiln {
namespace {

constexpr std::string_view kMagic = "KILNDATA";
constexpr uint32_t kFormatVersion = 1;
// The program's values, whatever the host's are.
constexpr uint32_t kDirectoryMode = 0040755;
constexpr uint32_t kFileMode = 0100644;

std::string make_package(const FileList& files) {
  std::string package(kMagic);
  llvm::raw_string_ostream stream(package);
  llvm::support::endian::Writer numbers(stream, llvm::endianness::little);
  numbers.write(kFormatVersion);
  numbers.write(static_cast<uint32_t>(files.size()));
  const size_t size_offset = package.size();
  numbers.write(uint64_t{0});

  for (const auto& [path, source] : files) {
    const std::string contents = source.empty() ? "" : read_file(source);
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
  const std::string package = make_package(list_files(config.options, "--embed-file"));
  const Path source = scratch.file("embedded.s");
  Path object = scratch.file("embedded.o");
  write_file(scratch.file("embedded.data"), package);
  write_file(source, format(kEmbeddingAssembly, package.size()));
  const Strings arguments{
      "--target=wasm32-unknown-emscripten", "-I", source.parent_path(), "-c", source, "-o", object};
  run_compile_jobs({plan_compile(source, arguments, scratch)}, 1);
  return object;
}

}  // namespace

void package_files(const Config& config, LinkInputs& inputs, ScratchFolder& scratch,
                   Outputs& outputs) {
  if (config.options.is_set("--preload-file")) {
    outputs.write(config.files.data, make_package(list_files(config.options, "--preload-file")));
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

#include "link/damaged_inputs.h"

#include <set>

#include "link/object_scan.h"
#include "llvm/Object/IRObjectFile.h"
#include "llvm/Object/Wasm.h"
#include "options/unsupported.h"
#include "support/archives.h"

namespace kiln {
namespace {

std::optional<Diagnostic> check_processor(const std::string& name, llvm::Triple::ArchType kind) {
  if (kind == llvm::Triple::wasm32) return {};
  if (kind == llvm::Triple::wasm64) return explain_unsupported(Request::Argument, "-m64", name);
  return Diagnostic{.message = format("{} is {} code, not WebAssembly", name,
                                      llvm::Triple::getArchTypeName(kind)),
                    .notes = {"it was probably built by the host's compiler"},
                    .fix = "build it again with emcc, through emcmake, emconfigure or emmake"};
}

// Nothing for what the linker can use, and for an archive's member that is no object at all.
std::optional<Diagnostic> check(const std::string& name, llvm::MemoryBufferRef bytes,
                                bool is_member) {
  const llvm::file_magic magic = llvm::identify_magic(bytes.getBuffer());
  if (magic == llvm::file_magic::bitcode) {
    auto file = llvm::object::readIRSymtab(bytes);
    if (!file) return describe_damage(name, llvm::toString(file.takeError()));
    return check_processor(name, llvm::Triple(file->TheReader.getTargetTriple()).getArch());
  }
  auto object = llvm::object::ObjectFile::createObjectFile(bytes);
  if (object) return check_processor(name, (*object)->getArch());
  const std::string reason = llvm::toString(object.takeError());
  if (magic == llvm::file_magic::wasm_object) return describe_damage(name, reason);
  if (is_member) return {};
  return Diagnostic{format("{} is {}", name,
                           bytes.getBufferSize() == 0
                               ? "empty"
                               : "neither an object, an archive nor a source with a known suffix")};
}

}  // namespace

bool report_damaged_inputs(const LinkInputs& inputs, void (*report)(const Diagnostic&)) {
  // One member says enough of an archive.
  std::set<std::string> reported;
  visit_objects(inputs, [&](const ObjectInput& object) {
    if (reported.contains(object.file)) return;
    if (const auto diagnostic = check(object.name, object.buffer(), !object.member.empty())) {
      reported.insert(object.file);
      report(*diagnostic);
    }
  });
  return !reported.empty();
}

}  // namespace kiln

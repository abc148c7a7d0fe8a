#include "support/archives.h"

#include "llvm/BinaryFormat/Magic.h"
#include "llvm/Object/Archive.h"
#include "llvm/Object/ArchiveWriter.h"
#include "llvm/Support/ErrorHandling.h"
#include "support/diagnostics.h"
#include "support/expected.h"
#include "support/text.h"

namespace kiln {

std::string make_archive(const std::vector<ArchiveMember>& members) {
  std::vector<llvm::NewArchiveMember> entries;
  entries.reserve(members.size());
  for (const ArchiveMember& member : members) {
    entries.emplace_back(llvm::MemoryBufferRef(member.bytes, member.name));
  }
  const auto archive =
      value_or_fail(llvm::writeArchiveToBuffer(entries, llvm::SymtabWritingMode::NormalSymtab,
                                               llvm::object::Archive::K_GNU, true, false),
                    "cannot make an archive");
  return archive->getBuffer().str();
}

Diagnostic describe_damage(const std::string& object, const std::string& reason) {
  return {.message = format("{} is cut off or damaged", object),
          .notes = {reason},
          .fix = "delete it and build it again"};
}

void for_each_object(const Path& file,
                     const std::function<void(std::string_view, std::string_view)>& visit) {
  const std::string context = format("cannot read {}", file.string());
  const auto buffer = value_or_fail(
      llvm::errorOrToExpected(llvm::MemoryBuffer::getFile(file.string(), false, false)), context);
  // On some kinds of damage, the readers that `visit` calls would end the process.
  std::string current = file;
  const llvm::ScopedFatalErrorHandler handler(
      [](void* object, const char* reason, bool) {
        fail(describe_damage(*static_cast<std::string*>(object), reason));
      },
      &current);
  if (llvm::identify_magic(buffer->getBuffer()) != llvm::file_magic::archive) {
    visit({}, buffer->getBuffer());
    return;
  }
  const auto archive = value_or_fail(llvm::object::Archive::create(*buffer), context);
  llvm::Error error = llvm::Error::success();
  for (const llvm::object::Archive::Child& child : archive->children(error)) {
    const llvm::StringRef name = value_or_fail(child.getName(), context);
    current = format("{}({})", file.string(), name);
    visit(name, value_or_fail(child.getBuffer(), "cannot read " + current));
  }
  if (error) fail({context + ": " + llvm::toString(std::move(error))});
}

}  // namespace kiln

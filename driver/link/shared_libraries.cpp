#include "link/shared_libraries.h"

#include <map>
#include <set>

#include "llvm/Support/xxhash.h"
#include "support/archives.h"

namespace kiln {
namespace {

constexpr std::string_view kSeparator = "::";

// The shared library that a member belongs to; empty for a static library's.
std::string library_of(std::string_view member) {
  const size_t end = member.find(kSeparator);
  return end == std::string_view::npos ? "" : std::string(member.substr(0, end));
}

// The objects of each shared library that the files hold, needed libraries first.
std::vector<ArchiveMember> shared_objects(const Strings& files) {
  using Library = std::vector<ArchiveMember>;
  Strings order;
  std::map<std::string, Library> libraries;
  for (const std::string& file : files) {
    std::map<std::string, Library> held;
    std::string last;
    for_each_object(file, [&](std::string_view member, std::string_view bytes) {
      const std::string library = library_of(member);
      if (library.empty()) return;
      if (!held.contains(library) && !libraries.contains(library)) order.push_back(library);
      held[last = library].push_back({std::string(member), std::string(bytes)});
    });
    // The file's own library comes last. It may be newer than the copy inside one that needs it.
    if (!last.empty()) libraries.erase(last);
    libraries.merge(held);
  }
  std::vector<ArchiveMember> objects;
  for (const std::string& library : order) {
    for (ArchiveMember& object : libraries[library]) objects.push_back(std::move(object));
  }
  return objects;
}

}  // namespace

std::string make_shared_library(const std::string& name, const LinkInputs& inputs) {
  std::vector<ArchiveMember> members = shared_objects(inputs.files());
  std::set<uint64_t> static_members;
  bool whole_archive = false;
  for (const Input& input : inputs.items) {
    if (input.kind == Input::Kind::LinkerFlag) {
      if (input.value.ends_with("-whole-archive"))
        whole_archive = !input.value.ends_with("-no-whole-archive");
      continue;
    }
    for_each_object(input.value, [&](std::string_view member, std::string_view bytes) {
      if (!library_of(member).empty()) return;
      const std::string file = Path(member.empty() ? input.value : member).filename();
      if (member.empty() || whole_archive) {
        members.push_back({format("{}{}{}", name, kSeparator, file), std::string(bytes)});
      } else if (static_members.insert(llvm::xxh3_64bits(bytes)).second) {
        members.push_back({file, std::string(bytes)});
      }
    });
  }
  return make_archive(members);
}

void unpack_shared_libraries(LinkInputs& inputs, ScratchFolder& scratch) {
  std::vector<Input> objects;
  for (const ArchiveMember& object : shared_objects(inputs.files())) {
    const std::string path = scratch.file(format("shared-{}.o", objects.size()));
    write_file(path, object.bytes);
    inputs.display_names[path] = replace_all(object.name, kSeparator, "(") + ")";
    objects.push_back({Input::Kind::Object, path});
  }
  inputs.items.insert(inputs.items.begin(), objects.begin(), objects.end());
}

}  // namespace kiln

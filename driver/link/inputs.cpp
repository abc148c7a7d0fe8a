#include "link/inputs.h"

#include <optional>

#include "llvm/ADT/StringExtras.h"
#include "options/unsupported.h"
#include "ports/requests.h"
#include "support/diagnostics.h"
#include "support/installation.h"

namespace kiln {
namespace {

// Other systems keep these apart; here the system libraries hold them.
constexpr std::string_view kBuiltInLibraries =
    "atomic c c++ c++abi c++fs crypt dl gcc gcc_eh gcc_s m pthread rt stdc++ stdc++fs supc++ "
    "unwind util EGL GL GLESv2 GLESv3";

// Without their leading dashes.
constexpr std::string_view kNativeSwitches =
    "( ) start-group end-group as-needed no-as-needed Bsymbolic Bsymbolic-functions Bstatic "
    "Bdynamic no-undefined no-undefined-version undefined-version allow-shlib-undefined "
    "no-allow-shlib-undefined enable-new-dtags disable-new-dtags warn-common sort-common "
    "eh-frame-hdr push-state pop-state";
constexpr std::string_view kNativeFlagsWithValue =
    "soname h rpath rpath-link R version-script retain-symbols-file dynamic-list exclude-libs "
    "hash-style";

// How many words the flag at `index` spans if it is one to drop, or else 0.
size_t native_flag_length(const std::vector<Input>& inputs, size_t index) {
  const llvm::StringRef flag = inputs[index].value;
  if (!flag.starts_with("-")) return 0;
  const llvm::StringRef name = flag.ltrim('-').split('=').first;
  if (is_listed(kNativeSwitches, name)) return 1;
  if (is_listed(kNativeFlagsWithValue, name)) return flag.contains('=') ? 1 : 2;
  const bool has_value = index + 1 < inputs.size();
  return flag == "-z" && has_value && !inputs[index + 1].value.starts_with("stack-size") ? 2 : 0;
}

std::optional<Path> find_library(const std::string& name, const Strings& folders) {
  const Strings files = name.starts_with(':') ? Strings{name.substr(1)}
                                              : Strings{"lib" + name + ".a", "lib" + name + ".so"};
  for (const Path folder : folders) {
    for (const std::string& file : files) {
      std::error_code ignored;
      if (std::filesystem::exists(folder / file, ignored)) return folder / file;
    }
  }
  return {};
}

}  // namespace

Strings LinkInputs::files() const {
  Strings paths;
  for (const Input& item : items) {
    if (item.kind == Input::Kind::Object) paths.push_back(item.value);
  }
  return paths;
}

std::string LinkInputs::display_name(const std::string& file) const {
  const auto renamed = display_names.find(file);
  return renamed == display_names.end() ? file : renamed->second;
}

std::string LinkInputs::for_display(std::string text) const {
  for (const auto& [path, name] : display_names) text = replace_all(text, path, name);
  return text;
}

LinkInputs resolve_link_inputs(const Config& config, const CompiledInputs& compiled) {
  Strings folders = config.library_folders;
  for (const Input& input : compiled.inputs) {
    if (input.kind == Input::Kind::LinkerFlag && input.value.starts_with("-L")) {
      folders.push_back(input.value.substr(2));
    }
  }
  folders.push_back(sysroot_folder() / "lib");

  LinkInputs inputs{.display_names = compiled.source_of};
  const LinkedPorts ports = linked_ports(config);
  Errors errors;
  const auto add_library = [&](const std::string& name) {
    if (is_listed(kBuiltInLibraries, name) && config.links_libc) return;
    // The port itself comes last, in the variant that this link needs.
    if (llvm::is_contained(ports.libraries, name)) return;
    if (const std::optional<Path> file = find_library(name, folders)) {
      inputs.items.push_back({Input::Kind::Object, *file});
    } else if (const auto error = explain_unsupported(Request::Argument, "-l" + name)) {
      errors.add(*error);
    } else if (!is_listed(kBuiltInLibraries, name) && !config.dry_run) {
      const std::string port = port_with_library(name);
      errors.add({.message = format("cannot find the library -l{}", name),
                  .notes = {"searched " + llvm::join(folders, ", ")},
                  .fix = port.empty() ? "build it with Kiln, and name its folder with -L"
                                      : "add --use-port=" + port});
    }
  };
  for (size_t index = 0; index < compiled.inputs.size(); ++index) {
    const Input& input = compiled.inputs[index];
    const bool is_flag = input.kind == Input::Kind::LinkerFlag;
    if (input.kind == Input::Kind::Library) {
      add_library(input.value);
    } else if (is_flag && input.value.starts_with("-l") && input.value.size() > 2) {
      add_library(input.value.substr(2));
    } else if (const size_t length = is_flag ? native_flag_length(compiled.inputs, index) : 0) {
      index += length - 1;
    } else if (is_flag && input.value.ends_with(".a") && !input.value.starts_with('-')) {
      // As in -Wl,--whole-archive,libx.a.
      inputs.items.push_back({Input::Kind::Object, input.value});
    } else {
      inputs.items.push_back(input);
    }
  }
  errors.stop_if_any();
  for (const std::string& archive : ports.archives)
    inputs.items.push_back({Input::Kind::Object, archive});
  return inputs;
}

}  // namespace kiln

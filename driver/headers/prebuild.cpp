#include "headers/prebuild.h"

#include <algorithm>
#include <set>

#include "compile/clang.h"
#include "headers/cache_entry.h"
#include "headers/survey.h"
#include "support/diagnostics.h"
#include "support/installation.h"
#include "support/process.h"

namespace kiln {
namespace {

// These warn when they are included, or depend on -std=gnu++NN, so they are always read as text.
constexpr std::string_view kTextualHeaders =
    "cassert ccomplex cfloat ciso646 cstdalign cstdbool ctgmath";

std::string include_everything() {
  std::set<std::string> names;
  for (const auto& file :
       std::filesystem::directory_iterator(sysroot_folder() / "include/c++/v1")) {
    const std::string name = file.path().filename();
    if (file.is_regular_file() && !file.path().has_extension() && !name.starts_with("__") &&
        !is_listed(kTextualHeaders, name)) {
      names.insert(name);
    }
  }
  std::string text;
  for (const std::string& name : names) text += format("#include <{}>\n", name);
  return text;
}

Strings module_step(Strings step, const Path& module_map, const Path& output) {
  // Without `-o OBJECT -x c++ SOURCE`.
  step.erase(std::ranges::find(step, "-o"), step.end());
  std::ranges::replace(step, "-emit-obj", "-emit-module");
  append(step, module_flags());
  // The module keeps the warnings that were on when it was made. With all of them, any that the
  // text could give shows up, and sends that compile back to the text.
  step.emplace_back("-Weverything");
  append(step,
         {"-fno-pch-timestamp", "-fno-temp-file", format("-fmodule-name={}", kHeaderModuleName),
          "-o", output, "-x", "c++-module-map", module_map});
  return step;
}

}  // namespace

void prebuild_headers(const Strings& flags) {
  ScratchFolder scratch;
  const Path source = scratch.file("everything.cpp");
  write_file(source, include_everything());
  Strings arguments = target_flags(true, sysroot_folder());
  append(arguments, flags);
  append(arguments, {"-c", source, "-o", scratch.file("everything.o")});
  const Strings step = plan_compile(source, arguments, scratch).steps.at(0);

  const CacheEntry entry = cache_entry(*parse_step(step));
  const Survey survey = survey_headers(step);
  std::filesystem::create_directories(entry.module.parent_path());
  // The module's paths count from its map's folder. It is never committed, and so goes again.
  Outputs temporary;
  const Path module_map = temporary.stage(root_folder() / "module.modulemap");
  write_file(module_map, survey.module_map);

  Outputs outputs;
  const Strings command = module_step(step, module_map, outputs.stage(entry.module));
  const TaskResult result = run_task([&] { return run_clang_step(command); }, Stderr::Inherit);
  require_no_crash(result, "parsing the standard headers", command);
  if (result.failed()) throw BuildFailed();
  outputs.write(entry.index, survey.index);
  outputs.commit();
}

}  // namespace kiln

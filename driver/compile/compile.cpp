#include "compile/compile.h"

#include <algorithm>

#include "compile/intrinsics.h"
#include "headers/cached_compile.h"
#include "llvm/Support/raw_ostream.h"
#include "ports/requests.h"
#include "support/diagnostics.h"
#include "support/installation.h"
#include "support/process.h"
#include "support/timing.h"
#include "threads/settings.h"

namespace kiln {
namespace {

CompileJob plan_source(const Config& config, const Input& source, const Strings& extra_flags,
                       ScratchFolder& scratch) {
  Strings arguments = compile_flags(config);
  append(arguments, extra_flags);
  if (!source.language.empty()) append(arguments, {"-x", source.language});
  if (source.value.starts_with('-') && source.value != "-") arguments.emplace_back("--");
  arguments.push_back(source.value);
  CompileJob job = plan_compile(source.value, arguments, scratch);
  job.may_use_header_cache = true;
  job.verbose = config.verbose;
  if (config.verbose || config.dry_run) {
    for (const Strings& step : job.steps) llvm::errs() << " " << quote_command_line(step) << "\n";
  }
  return job;
}

// Makes the file after `flag` one of `outputs`, so that only a finished one replaces the last.
void stage_output(Strings& step, std::string_view flag, Outputs& outputs) {
  const auto found = std::ranges::find(step, flag);
  if (found == step.end()) return;
  found[1] = outputs.stage(found[1]);
}

void stage_outputs(CompileJob& job, bool with_result, Outputs& outputs) {
  for (Strings& step : job.steps) {
    stage_output(step, "-dependency-file", outputs);
    // Clang's own temporary file would outlive a kill.
    if (step[1] == "-cc1") step.emplace_back("-fno-temp-file");
  }
  if (with_result && !job.steps.empty()) stage_output(job.steps.back(), "-o", outputs);
}

int run_steps(const CompileJob& job) {
  // A step leaves LLVM's options set, so each but the last needs a process of its own.
  for (const Strings& step : job.steps) {
    if (job.may_use_header_cache && compile_with_cached_headers(step, job.verbose)) continue;
    if (&step == &job.steps.back()) return run_clang_step(step);
    const DeferredInterrupts deferred;
    const TaskResult result = run_task([&] { return run_clang_step(step); }, Stderr::Inherit);
    require_no_crash(result, "compiling " + job.source, step);
    if (result.failed()) return 1;
  }
  return 0;
}

}  // namespace

Strings compile_flags(const Config& config) {
  Strings flags = target_flags(config.simd, sysroot_folder());
  if (config.cxx_driver) flags.emplace_back("--driver-mode=g++");
  flags.emplace_back("--start-no-unused-arguments");
  if (!config.options.enabled("STRICT")) flags.emplace_back("-DEMSCRIPTEN");
  if (config.options.number("DISABLE_EXCEPTION_CATCHING") == 1) {
    flags.emplace_back("-fignore-exceptions");
  }
  append(flags, intrinsics_flags(config));
  append(flags, port_compile_flags(config));
  if (uses_threads(config)) append(flags, thread_compile_flags());
  // Old code does these things, and Clang has only lately made errors of them. With -Werror they
  // stay errors, as a configure probe may count on.
  if (!llvm::is_contained(config.clang_flags, "-Werror")) {
    append(flags, {"-Wno-error=invalid-specialization", "-Wno-error=incompatible-pointer-types",
                   "-Werror=incompatible-function-pointer-types"});
  }
  flags.emplace_back("--end-no-unused-arguments");
  append(flags, config.clang_flags);
  return flags;
}

void run_compile_jobs(const std::vector<CompileJob>& jobs, size_t at_once,
                      const std::function<void(size_t)>& progress) {
  std::vector<Task> tasks;
  tasks.reserve(jobs.size());
  for (const CompileJob& job : jobs) tasks.emplace_back([&job] { return run_steps(job); });
  bool failed = false;
  const Stderr errors = jobs.size() > 1 && at_once > 1 ? Stderr::Capture : Stderr::Inherit;
  run_tasks(tasks, at_once, errors, [&](size_t index, const TaskResult& result) {
    const CompileJob& job = jobs[index];
    llvm::errs() << result.errors;
    if (!job.steps.empty()) require_no_crash(result, "compiling " + job.source, job.steps.back());
    record_job(job.source, result.seconds);
    failed = failed || result.failed();
    if (progress) progress(index + 1);
  });
  if (failed) throw BuildFailed();
}

void compile_only(const Config& config) {
  const TimedStage stage("compile (Clang)");
  ScratchFolder scratch;
  Outputs outputs;
  std::vector<CompileJob> jobs;
  const Strings output_flags = config.output ? Strings{"-o", *config.output} : Strings{};
  for (const Input& input : config.inputs) {
    if (input.kind != Input::Kind::Source && input.kind != Input::Kind::Object) continue;
    CompileJob job = plan_source(config, input, output_flags, scratch);
    if (!job.steps.empty()) jobs.push_back(std::move(job));
  }
  if (config.output && jobs.size() > 1) {
    fail({.message = format("-o names one file, but there are {} sources", jobs.size()),
          .fix = "leave out -o, or compile one source at a time"});
  }
  if (config.dry_run) return;
  for (CompileJob& job : jobs) stage_outputs(job, true, outputs);
  // Preprocessed text shares stdout.
  run_compile_jobs(jobs, config.last_stage == Stage::Preprocess ? 1 : parallel_jobs());
  outputs.commit();
}

CompiledInputs compile_for_link(const Config& config, ScratchFolder& scratch, Outputs& outputs) {
  const TimedStage stage("compile (Clang)");
  CompiledInputs compiled{.inputs = config.inputs};
  std::vector<CompileJob> jobs;
  for (Input& input : compiled.inputs) {
    if (input.kind != Input::Kind::Source) continue;
    const Path stem = Path(input.value).stem();
    const std::string object = scratch.file(format("{}-{}.o", jobs.size(), stem.string()));
    Strings flags{"-c", "-o", object};
    // Dependencies are those of the linked output, not of a temporary object.
    const Path target = config.output.value_or(stem.string() + ".o");
    if (config.derives_dependency_file) append(flags, {"-MF", Path(target).replace_extension("d")});
    if (!config.names_dependency_target) {
      append(flags, {"--start-no-unused-arguments", "-MQ", target, "--end-no-unused-arguments"});
    }
    jobs.push_back(plan_source(config, input, flags, scratch));
    compiled.source_of[object] = input.value;
    input = {Input::Kind::Object, object};
  }
  if (config.dry_run) return compiled;
  for (CompileJob& job : jobs) stage_outputs(job, false, outputs);
  run_compile_jobs(jobs, parallel_jobs());
  return compiled;
}

}  // namespace kiln

#include "glue/esbuild.h"

#include "llvm/ADT/StringExtras.h"
#include "support/diagnostics.h"
#include "support/installation.h"
#include "support/process.h"

namespace kiln {
namespace {

std::string run_esbuild(const Strings& flags, std::string_view input, const std::string& failure) {
  // An empty tsconfig keeps esbuild from looking for the user's.
  Strings command{tool_path("esbuild"), "--log-level=error", "--target=es2022",
                  "--tsconfig-raw={}"};
  append(command, flags);
  const ProgramResult result = run_program(command, input);
  if (result.failed()) fail({failure, {llvm::StringRef(result.errors).trim().str()}});
  return result.output;
}

// esbuild heads each module with its path from the working folder. Keep only the part that is the
// same wherever the build runs.
std::string shorten_module_comments(llvm::StringRef text) {
  std::string shortened;
  for (const llvm::StringRef line : llvm::split(text.rtrim(), '\n')) {
    const size_t name = line.starts_with("// ") ? line.rfind("js-glue/") : llvm::StringRef::npos;
    shortened += name == llvm::StringRef::npos ? line.str() : "// " + line.substr(name).str();
    shortened += '\n';
  }
  return shortened;
}

}  // namespace

bool minifies_glue(const Config& config) {
  return config.optimization.speed >= 2 && config.debug == DebugLevel::None &&
         config.options.enabled("--minify");
}

std::string bundle(const Config& config, std::string_view entry, const Strings& constants) {
  // Minifying the syntax is what removes the branches that the constants rule out.
  Strings flags{"--bundle", "--format=esm", minifies_glue(config) ? "--minify" : "--minify-syntax"};
  for (const std::string& constant : constants) flags.push_back("--define:" + constant);
  const std::string text = run_esbuild(flags, entry, "esbuild could not bundle the glue");
  return minifies_glue(config) ? llvm::StringRef(text).rtrim(";\n").str()
                               : shorten_module_comments(text);
}

}  // namespace kiln

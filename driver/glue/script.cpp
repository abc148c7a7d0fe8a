#include "glue/script.h"

#include "glue/constants.h"
#include "glue/entry.h"
#include "glue/esbuild.h"
#include "llvm/ADT/StringExtras.h"

namespace kiln {

std::string make_script(const Program& program, uint64_t stack_top) {
  const Config& config = program.config;
  const Entry entry = write_entry(program);
  Strings constants = glue_constants(program, stack_top);

  // The runtime takes `Module` as a parameter, as another script may reuse the global.
  const bool minified = minifies_glue(config);
  const char* parameter = minified ? "$" : "Module";
  if (minified) constants.emplace_back("Module=$");
  const char* newline = minified ? "" : "\n";

  Strings variables{"Module=Module||globalThis.Module||{}"};
  append(variables, entry.outer_variables);
  return format("var {0};{1}({2}=>{{{1}{3}})(Module);\n", llvm::join(variables, ","), newline,
                parameter, bundle(config, entry.text, constants));
}

}  // namespace kiln

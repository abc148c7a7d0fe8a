#include "fallback/translate.h"

#include <nlohmann/json.hpp>

#include "fallback/coercions.h"
#include "fallback/exact_code.h"
#include "fallback/memory_accesses.h"
#include "glue/esbuild.h"
#include "glue/quoting.h"
#include "link/signatures.h"
#include "link/wasm_sections.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/raw_ostream.h"
#include "support/diagnostics.h"
#include "support/installation.h"
#include "support/process.h"

namespace kiln {
namespace {

using llvm::StringRef;

// These take the places of wasm2js's own, which ignore the memory's maximum, leave old views of it
// alive, and copy out of bounds. `imports.kiln` comes from js-glue/fallback/instance.js. Each is
// only written if the code has its word.
constexpr std::pair<const char*, const char*> kSupport[] = {
    {"buffer", R"js(
 var HEAP8, HEAPU8, kiln$view;
 function kiln$makeViews() {
  HEAP8 = new Int8Array(buffer);
  HEAPU8 = bufferView = new Uint8Array(buffer);
  kiln$view = new DataView(buffer);
 }
 kiln$makeViews();
 function __wasm_memory_size() {
  return buffer.byteLength / 65536;
 }
 function __wasm_memory_grow(pages) {
  var before = __wasm_memory_size(), grown = imports.kiln.grow(buffer, pages);
  if (!grown) return -1;
  buffer = grown;
  kiln$makeViews();
  return before;
 }
)js"},
    {"i64toi32_i32$HIGH_BITS", R"js(
 imports.kiln.highHalf.get = () => i64toi32_i32$HIGH_BITS;
 imports.kiln.highHalf.set = (bits) => i64toi32_i32$HIGH_BITS = bits;
)js"},
    {"wasm2js_trap", R"js(
 function wasm2js_trap() {
  imports.kiln.trap("unreachable");
 }
)js"},
    {"wasm2js_memory_copy", R"js(
 function wasm2js_memory_copy(to, from, size) {
  if (Math.max(to >>> 0, from >>> 0) + (size >>> 0) > HEAPU8.length)
   imports.kiln.trap("memory access out of bounds");
  HEAPU8.copyWithin(to, from, from + size);
 }
)js"},
};

std::string run_wasm2js(const Config& config, const std::string& bytes) {
  ScratchFolder scratch;
  const Path file = scratch.file("module.wasm");
  write_file(file, bytes);
  Strings command{tool_path("wasm2js"), file, "--emscripten", "--enable-bulk-memory",
                  "--enable-sign-ext", "--enable-mutable-globals",
                  // From -O2 on it would round a constant address down.
                  "-O1",
                  // They would drop the high half of a result that only JavaScript reads.
                  "--skip-pass=simplify-globals", "--skip-pass=simplify-globals-optimizing"};
  if (config.keeps_function_names()) append(command, {"-g", "--skip-pass=inlining-optimizing"});
  if (config.verbose) llvm::errs() << " " << quote_command_line(command) << "\n";
  const ProgramResult result = run_program(command);
  if (result.failed()) {
    llvm::errs() << result.errors;
    require_no_crash(result, "translating to JavaScript", command);
    fail({format("wasm2js could not translate {}", config.files.wasm.string())});
  }
  return result.output;
}

// Removes from `text` what comes before `mark`, and gives it.
StringRef take_until(StringRef& text, StringRef mark) {
  const size_t position = text.find(mark);
  if (position == StringRef::npos) {
    fail({.message = format("what wasm2js wrote lacks '{}'", mark.trim()),
          .fix = "build Kiln with Binaryen 121"});
  }
  const StringRef before = text.take_front(position);
  text = text.drop_front(position);
  return before;
}

// Lines such as " var Math_abs = Math.abs;" come whether or not they are of use.
std::string without_unused_variables(StringRef declarations, const std::set<std::string>& words) {
  std::string used;
  for (const StringRef line : llvm::split(declarations, '\n')) {
    const bool is_alias = line.starts_with(" var Math_");
    if (!is_alias || words.contains(line.split("var ").second.split(' ').first.str())) {
      used += line.str() + "\n";
    }
  }
  return used;
}

std::string mend(const Config& config, StringRef text) {
  std::string mended = take_until(text, " var HEAP8 = ").str();
  take_until(text, " var Math_imul = ");
  const StringRef declarations = take_until(text, "// EMSCRIPTEN_START_FUNCS");
  const StringRef functions = take_until(text, "// EMSCRIPTEN_END_FUNCS");
  std::set<std::string> words = words_in(functions);
  words.insert("buffer");
  for (const auto& [word, code] : kSupport) {
    if (words.contains(word)) mended += code;
  }
  mended += without_unused_variables(declarations, words);
  mended +=
      rewrite_memory_accesses(without_spare_coercions(functions), config.optimization.size > 0);
  mended += take_until(text, " function __wasm_memory_size(");
  take_until(text, "\n return {");
  return mended + text.str();
}

Signatures find_wide_signatures(const WasmModule& wasm) {
  Signatures wide =
      find_signatures(*parse_module(wasm.bytes()), [](uint32_t, const std::string& signature) {
        return signature.find('j') != std::string::npos;
      });
  for (const std::string& name : conversion_exports()) wide.exports.erase(name);
  return wide;
}

}  // namespace

bool passes_wide_integers(const WasmModule& wasm) {
  const Signatures wide = find_wide_signatures(wasm);
  return !wide.imports.empty() || !wide.exports.empty();
}

std::string translate_to_javascript(const Config& config, const WasmModule& wasm) {
  const Signatures wide = find_wide_signatures(wasm);
  std::string code =
      format("{{\nimports: {},\nexports: {},\npointers: {},\ninstantiate: {}}",
             nlohmann::json(wide.imports).dump(), nlohmann::json(wide.exports).dump(),
             nlohmann::json(wide.pointers_by_signature).dump(),
             mend(config, run_wasm2js(config, with_exact_code(wasm))));
  if (!minifies_glue(config)) return code;
  return StringRef(minify("code = " + code)).split('=').second.rtrim(";\n").str();
}

std::string fallback_script(const Config& config, const std::string& code) {
  return format("(globalThis.kilnFallbacks ||= {{})[{}] = {};\n",
                string_literal(config.files.wasm.filename().string()), code);
}

}  // namespace kiln

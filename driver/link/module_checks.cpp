#include "link/module_checks.h"

#include "fallback/settings.h"
#include "link/object_scan.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Demangle/Demangle.h"
#include "support/diagnostics.h"

namespace kiln {
namespace {

void check_main(const Options& options, const WasmModule& wasm) {
  if (wasm.find_export("main") != nullptr || wasm.find_export("__main_argc_argv") != nullptr)
    return;
  if (options.enabled("--no-entry")) return;
  const bool exported = llvm::is_contained(options.list("EXPORTED_FUNCTIONS"), "_main");
  if (!exported &&
      (options.enabled("IGNORE_MISSING_MAIN") || options.is_set("EXPORTED_FUNCTIONS"))) {
    return;
  }
  fail(
      {.message = "undefined symbol: main", .fix = "define it, or link a library with --no-entry"});
}

void check_simd(const Config& config, const LinkInputs& inputs, const WasmModule& wasm) {
  if (config.simd || !wasm.uses_feature("simd128")) return;
  Diagnostic diagnostic{.message = "SIMD is off for this link, but some code was compiled with it",
                        .fix = "give the compile lines the same flag, or -mno-simd128"};
  if (has_fallback(config)) {
    diagnostic.message = "the JavaScript fallback has no SIMD, but some code was compiled with it";
    diagnostic.fix = format("give the compile lines -sWASM={} too, or -mno-simd128",
                            config.options.text("WASM"));
  }
  for (const std::string& user : find_feature_users(inputs, "simd128")) {
    diagnostic.notes.push_back("SIMD is on in " + user);
  }
  fail(diagnostic);
}

void warn_of_undefined(const Config& config, const JavaScript& javascript, const WasmModule& wasm) {
  if (!config.allows_undefined() || config.quiet) return;
  if (!config.options.enabled("WARN_ON_UNDEFINED_SYMBOLS")) return;
  for (const WasmImport& import : wasm.imports()) {
    if (import.module == "env" && !javascript.symbols.contains(import.name)) {
      warn({"undefined symbol: " + llvm::demangle(import.name)});
    }
  }
}

}  // namespace

void check_module(const Config& config, const LinkInputs& inputs, const JavaScript& javascript,
                  const WasmModule& wasm) {
  check_main(config.options, wasm);
  check_simd(config, inputs, wasm);
  warn_of_undefined(config, javascript, wasm);
}

}  // namespace kiln

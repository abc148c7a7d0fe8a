#include "glue/page.h"
#include "fallback/settings.h"

#include "glue/quoting.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Base64.h"
#include "llvm/Support/JSON.h"
#include "support/diagnostics.h"
#include "support/installation.h"

namespace kiln {
namespace {

constexpr const char* kScriptPlaceholder = "{{{ SCRIPT }}}";

// Lets the glue under a user's shell find the sidecar's files.
constexpr const char* kLocateInSidecar = R"(var Module = Module || {};
Module.locateFile = ((locate) => (name, directory) =>
  kilnFiles[name] ?? locate?.(name, directory))(Module.locateFile);
)";

// In one pass, so that a placeholder inside a value stays as it is.
std::string fill(llvm::StringRef page, const std::map<std::string, std::string>& values) {
  std::string filled;
  while (!page.empty()) {
    const auto match = llvm::find_if(
        values, [&](const auto& placeholder) { return page.starts_with(placeholder.first); });
    if (match == values.end()) {
      filled += page.front();
      page = page.drop_front();
    } else {
      filled += match->second;
      page = page.drop_front(match->first.size());
    }
  }
  return filled;
}

Path sidecar_path(const Config& config) {
  return Path(config.files.html).replace_extension(".file.js");
}

std::string url_of(const Path& file) { return encode_url(file.filename().string()); }

std::string sidecar_entry(const Path& file, const char* type, std::string_view contents) {
  return format("  {}: \"data:{};base64,{}\",\n", string_literal(file.filename().string()), type,
                llvm::encodeBase64(contents));
}

bool is_single_file(const Config& config) { return config.options.enabled("SINGLE_FILE"); }

// Whether the program runs on the page's own thread, and not in a worker.
bool needs_page(const Program& program) {
  return program.interactive || program.can_schedule() || program.reaches("findTarget");
}

// A page opened from disk may load scripts but may not fetch, so this script holds its files. It is
// empty if the page needs none.
std::string make_sidecar(const Program& program, const std::string& script,
                         const Outputs& outputs) {
  const Config& config = program.config;
  const OutputFiles& files = config.files;
  const bool has_shell = config.options.is_set("--shell-file");
  std::string entries;
  if (!files.data.empty()) {
    entries += sidecar_entry(files.data, "application/octet-stream", outputs.read(files.data));
  }
  if (!is_single_file(config)) {
    if (has_wasm(config))
      entries += sidecar_entry(files.wasm, "application/wasm", outputs.read(files.wasm));
    if (const Path file = fallback_file(config); !file.empty())
      entries += sidecar_entry(file, "text/javascript", outputs.read(file));
    if (config.format == ScriptFormat::EsModule || (!has_shell && !needs_page(program))) {
      entries += sidecar_entry(files.script, "text/javascript;charset=utf-8", script);
    }
  }
  if (entries.empty()) return {};
  return "// Only loaded when the page is opened from disk. A server does not need it.\n"
         "var kilnFiles = {\n" +
         entries + "};\n" + (has_shell ? kLocateInSidecar : "");
}

// As the `Form` of js-glue/harness/types.d.ts.
std::string describe_form(const Program& program) {
  constexpr const char* kFormats[] = {"classic", "factory", "module"};
  const Config& config = program.config;
  return format(R"({{"format":"{}","exportName":"{}","outlivesMain":{}})",
                kFormats[static_cast<size_t>(config.format)], config.options.text("EXPORT_NAME"),
                program.main != nullptr && program.can_schedule());
}

std::string fill_harness(const Program& program, const std::string& script,
                         const std::string& sidecar_url) {
  const Config& config = program.config;
  const std::string description =
      format(R"({{"form":{},"script":{},"source":{},"sidecar":{},"needsPage":{},"readsInput":{}})",
             describe_form(program), string_literal(url_of(config.files.script)),
             string_literal(is_single_file(config) ? script : ""), string_literal(sidecar_url),
             needs_page(program), program.imports("__host_read"));
  return fill(read_file(root_folder() / "generated/harness.html"),
              {{"{{{ TITLE }}}", escape_html(config.files.html.stem().string())},
               {"{{{ PROGRAM }}}", description}});
}

// A script that is inside the page stays a string there, as it may hold `</script>`.
std::string script_tag(const Config& config, const std::string& script) {
  const Path& file = config.files.script;
  if (config.format == ScriptFormat::EsModule) {
    const std::string url =
        is_single_file(config)
            ? format(R"(URL.createObjectURL(new Blob([{}], {{type: "text/javascript"})))",
                     string_literal(script))
            : format("globalThis.kilnFiles?.[{}] ?? {}", string_literal(file.filename().string()),
                     string_literal("./" + url_of(file)));
    return format(R"(<script type="module">(await import({})).default(globalThis.Module)</script>)",
                  url);
  }
  if (is_single_file(config)) {
    return format(
        "<script>document.head.append("
        R"(Object.assign(document.createElement("script"), {{text: {}}))</script>)",
        string_literal(script));
  }
  // The page's next script may call a factory.
  return format(R"(<script{} src="{}"></script>)",
                config.format == ScriptFormat::Classic ? " async" : "", url_of(file));
}

std::string fill_shell(const Config& config, const std::string& script,
                       const std::string& sidecar_url) {
  const std::string file = config.options.text("--shell-file");
  const std::string shell = read_text_file(file);
  if (!llvm::StringRef(shell).contains(kScriptPlaceholder)) {
    fail({.message = format("the shell file {} has no {}", file, kScriptPlaceholder),
          .fix = "write that where the program's script tag should go"});
  }
  std::string tags;
  if (!sidecar_url.empty()) {
    tags = format(R"(<script>if (location.protocol == "file:") document.write({})</script>)",
                  string_literal(format(R"(<script src="{}"></script>)", sidecar_url)));
  }
  if (config.options.enabled("--emrun")) {
    tags += format(
        R"(<script>globalThis.kilnRelay?.attach(typeof {0} == "undefined" ? {0} = {{} : {0})</script>)",
        config.format == ScriptFormat::Classic ? config.options.text("EXPORT_NAME") : "Module");
  }
  // The shell may have stated its encoding by a byte order mark, or not at all.
  const bool needs_mark = !llvm::isASCII(shell) && llvm::json::isUTF8(shell) &&
                          !llvm::StringRef(shell).contains_insensitive("charset");
  return (needs_mark ? "\xEF\xBB\xBF" : "") +
         fill(shell, {{kScriptPlaceholder, tags + script_tag(config, script)}});
}

}  // namespace

void write_page(const Program& program, const std::string& script, Outputs& outputs) {
  const Config& config = program.config;
  const std::string sidecar = make_sidecar(program, script, outputs);
  const std::string sidecar_url = sidecar.empty() ? "" : url_of(sidecar_path(config));
  outputs.write(config.files.html, config.options.is_set("--shell-file")
                                       ? fill_shell(config, script, sidecar_url)
                                       : fill_harness(program, script, sidecar_url));
  if (!sidecar.empty()) outputs.write(sidecar_path(config), sidecar);
}

}  // namespace kiln

#include "glue/page.h"

#include "glue/quoting.h"
#include "llvm/Support/Base64.h"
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

// A page opened from disk may load scripts but may not fetch, so this script holds its files.
std::string make_sidecar(const Program& program, const std::string& script,
                         const Outputs& outputs) {
  const OutputFiles& files = program.config.files;
  const bool has_shell = program.config.options.is_set("--shell-file");
  std::string text =
      "// Only loaded when the page is opened from disk. A server does not need it.\n";
  text += "var kilnFiles = {\n";
  text += sidecar_entry(files.wasm, "application/wasm", program.wasm.bytes());
  if (!files.data.empty()) {
    text += sidecar_entry(files.data, "application/octet-stream", outputs.read(files.data));
  }
  if (!has_shell && !program.interactive) {
    text += sidecar_entry(files.script, "text/javascript;charset=utf-8", script);
  }
  return text + "};\n" + (has_shell ? kLocateInSidecar : "");
}

std::string fill_harness(const Program& program) {
  const Config& config = program.config;
  const std::string description = format(
      R"({{"script":{},"sidecar":{},"needsPage":{},"readsInput":{}})",
      string_literal(url_of(config.files.script)), string_literal(url_of(sidecar_path(config))),
      program.interactive, program.imports("__host_read"));
  return fill(read_file(root_folder() / "generated/harness.html"),
              {{"{{{ TITLE }}}", escape_html(config.files.html.stem().string())},
               {"{{{ PROGRAM }}}", description}});
}

std::string fill_shell(const Config& config) {
  const std::string file = config.options.text("--shell-file");
  const std::string shell = read_file(file);
  if (!llvm::StringRef(shell).contains(kScriptPlaceholder)) {
    fail({.message = format("the shell file {} has no {}", file, kScriptPlaceholder),
          .fix = "write that where the program's script tag should go"});
  }
  const std::string sidecar_tag =
      format(R"(<script src="{}"></script>)", url_of(sidecar_path(config)));
  const std::string tags = format(
      R"(<script>if (location.protocol == "file:") document.write({})</script><script async src="{}"></script>)",
      string_literal(sidecar_tag), url_of(config.files.script));
  return fill(shell, {{kScriptPlaceholder, tags}});
}

}  // namespace

void write_page(const Program& program, const std::string& script, Outputs& outputs) {
  const Config& config = program.config;
  outputs.write(config.files.html,
                config.options.is_set("--shell-file") ? fill_shell(config) : fill_harness(program));
  outputs.write(sidecar_path(config), make_sidecar(program, script, outputs));
}

}  // namespace kiln

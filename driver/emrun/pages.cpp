#include "emrun/pages.h"

#include "glue/quoting.h"
#include "support/installation.h"
#include "support/json.h"

namespace kiln {
namespace {

bool is_page(const Path& file) { return is_listed(".html .htm", file.extension().string()); }

std::string relay_tag() { return format(R"(<script src="{}"></script>)", kRelayPath); }

}  // namespace

std::string relay_script(const RunRequest& request) {
  const std::string arguments = json_text(request.arguments);
  return format("((RELAY_PATH, PROGRAM_ARGUMENTS) => {{\n{}})(\"{}\", {});\n",
                read_file(root_folder() / "js-glue/emrun/relay.js"), kRelayPath, arguments);
}

std::string page_path(const RunRequest& request) {
  if (request.page.empty()) return "/";
  const std::string path = "/" + request.page.lexically_relative(request.root).string();
  return is_page(request.page) ? path : path + ".emrun.html";
}

std::string page_with_relay(const RunRequest& request) {
  if (!is_page(request.page)) {
    return format(
        R"(<!doctype html><meta charset="utf-8">{}<body><script>kilnRelay.run("./{}")</script>)",
        relay_tag(), encode_url(request.page.filename().string()));
  }
  // After the doctype, since anything before it would change how the page is laid out.
  std::string page = read_file(request.page);
  const size_t doctype = llvm::StringRef(page).find_insensitive("<!doctype");
  return page.insert(doctype == std::string::npos ? 0 : page.find('>', doctype) + 1, relay_tag());
}

bool page_reports(const RunRequest& request) {
  return !is_page(request.page) || read_file(request.page).find("kilnRelay") != std::string::npos;
}

}  // namespace kiln

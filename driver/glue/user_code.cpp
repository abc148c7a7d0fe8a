#include "glue/user_code.h"

#include "glue/free_names.h"
#include "glue/inline_code.h"
#include "glue/js_library.h"

namespace kiln {
namespace {

void visit(const UserCode& user, const std::string& name, std::set<std::string>& seen,
           Strings& order) {
  if (!seen.insert(name).second) return;
  if (const auto found = user.definitions.find(name); found != user.definitions.end()) {
    for (const std::string& used : found->second.names) visit(user, used, seen, order);
  }
  order.push_back(name);
}

}  // namespace

Strings UserCode::reach(const std::set<std::string>& names) const {
  std::set<std::string> seen;
  Strings order;
  for (const std::string& name : names) visit(*this, name, seen, order);
  return order;
}

UserCode gather_user_code(const Config& config, const Strings& inputs) {
  UserCode user{.pre = read_fragments(config, "--pre-js"),
                .post = read_fragments(config, "--post-js")};
  gather_inline_code(inputs, user);
  gather_libraries(config, user);
  for (const std::string& name : config.options.list("DEFAULT_LIBRARY_FUNCS_TO_INCLUDE")) {
    user.requested.insert(library_variable(name));
  }
  find_free_names(config, user);
  return user;
}

std::string library_variable(std::string_view name) {
  return name.starts_with('$') ? std::string(name.substr(1)) : "_" + std::string(name);
}

std::vector<Fragment> read_fragments(const Config& config, const char* flag) {
  std::vector<Fragment> fragments;
  for (const std::string& file : config.options.list(flag)) {
    fragments.push_back({.origin = file, .text = read_text_file(file), .is_file = true});
  }
  return fragments;
}

std::string join_fragments(const std::vector<Fragment>& fragments) {
  std::string text;
  for (const Fragment& fragment : fragments) text += fragment.text + "\n";
  return text;
}

}  // namespace kiln

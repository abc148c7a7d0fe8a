#include "glue/inline_code.h"

#include <algorithm>

#include "glue/quoting.h"
#include "glue/records.h"
#include "llvm/ADT/StringExtras.h"
#include "support/archives.h"

namespace kiln {
namespace {

using llvm::StringRef;

// The first of `stops` that is outside all brackets and strings; the size if there is none.
size_t find_outside_brackets(StringRef text, StringRef stops) {
  int depth = 0;
  char quote = 0;
  for (size_t at = 0; at < text.size(); ++at) {
    const char character = text[at];
    if (quote != 0) {
      if (character == '\\') ++at;
      if (character == quote) quote = 0;
    } else if (depth == 0 && stops.contains(character)) {
      return at;
    } else if (StringRef("\"'`").contains(character)) {
      quote = character;
    } else {
      depth += static_cast<int>(StringRef("([{").contains(character));
      depth -= static_cast<int>(StringRef(")]}").contains(character));
    }
  }
  return text.size();
}

// The name in a C declaration such as `const char* text`, `int grid[2][2]` or `void (*f)(int)`.
std::string parameter_name(StringRef declaration) {
  StringRef name;
  for (StringRef rest = declaration.ltrim(); !rest.empty(); rest = rest.ltrim()) {
    const StringRef word = leading_word(rest);
    if (!word.empty()) {
      if (!word.starts_with("__attribute")) name = word;
      rest = rest.drop_front(word.size());
      continue;
    }
    const char punctuation = rest.front();
    rest = rest.drop_front().ltrim();
    if (punctuation == '=') break;
    if (punctuation != '(' && punctuation != '[') continue;
    const StringRef inside = rest.take_front(find_outside_brackets(rest, ")]"));
    if (inside.starts_with('*') || inside.starts_with('&')) return parameter_name(inside);
    rest = rest.drop_front(inside.size());
  }
  return name.str();
}

// From a C parameter list with its parentheses.
std::string parameter_names(StringRef list) {
  constexpr std::string_view kTypeWords =
      "void bool char short int long float double unsigned const";
  Strings names;
  for (StringRef rest = list.trim().drop_front().drop_back(); !rest.trim().empty();) {
    const size_t end = find_outside_brackets(rest, ",");
    const std::string name = parameter_name(rest.take_front(end));
    const bool is_unnamed = name.empty() || is_listed(kTypeWords, name);
    names.push_back(is_unnamed ? format("${}", names.size()) : name);
    rest = rest.substr(end + 1);
  }
  return llvm::join(names, ", ");
}

// Code may be wrapped in parentheses or quotes, to hide its commas from the preprocessor.
std::string unwrap(StringRef code) {
  code = code.trim();
  if (code.starts_with('(') && find_outside_brackets(code.drop_front(), ")") == code.size() - 2) {
    return unwrap(code.drop_front().drop_back());
  }
  if (code.size() > 1 && code.starts_with('"') && code.ends_with('"')) {
    return replace_all(code.drop_front().drop_back(), "\\\"", "\"");
  }
  return code.str();
}

// A function of $0, $1 and so on, up to the highest that the code names.
std::string snippet_function(StringRef code) {
  constexpr size_t kMostArguments = 256;
  size_t count = 0;
  for (const StringRef after_dollar : llvm::drop_begin(llvm::split(code, '$'))) {
    size_t index = 0;
    if (llvm::to_integer(after_dollar.take_while(llvm::isDigit), index, 10) &&
        index < kMostArguments) {
      count = std::max(count, index + 1);
    }
  }
  Strings parameters;
  while (parameters.size() < count) parameters.push_back(format("${}", parameters.size()));
  return format("function({}) {{ {} }", llvm::join(parameters, ", "), unwrap(code));
}

void add_function(StringRef record, bool is_async, UserCode& user) {
  const auto [name, rest] = record.split('\n');
  const auto [parameters, body] = rest.split('\n');
  const std::string text = format("{}function({}) {{ {} }", is_async ? "async " : "",
                                  parameter_names(parameters), unwrap(body));
  Definition definition{{(is_async ? "EM_ASYNC_JS " : "EM_JS ") + name.str(), text}, name.str()};
  if (is_async) definition.waits = Waits::Always;
  user.definitions.try_emplace(name.str(), definition);
}

void add_record(const InlineRecord& record, UserCode& user) {
  constexpr size_t kQuotedLength = 60;
  if (record.kind == "function" || record.kind == "async") {
    add_function(record.text, record.kind == "async", user);
  } else if (record.kind == "snippet") {
    user.snippets[record.text] = {format("EM_ASM({})", record.text.substr(0, kQuotedLength)),
                                  snippet_function(record.text)};
  } else if (record.kind == "dependencies") {
    for (const StringRef name : llvm::split(record.text, ',')) {
      if (!name.trim().empty()) user.requested.insert(library_variable(name.trim()));
    }
  }
}

}  // namespace

void gather_inline_code(const Strings& inputs, UserCode& user) {
  for (const std::string& file : inputs) {
    for_each_object(file, [&](std::string_view /*member*/, std::string_view bytes) {
      for (const InlineRecord& record : find_records_in_object(bytes)) add_record(record, user);
    });
  }
}

WasmModule move_snippets(WasmModule wasm, UserCode& user) {
  if (user.snippets.empty()) return wasm;
  std::string bytes = wasm.bytes();
  Definition table;
  for (const WasmData& segment : wasm.data()) {
    for (const InlineRecord& record :
         find_records(wasm.bytes().substr(segment.offset, segment.size))) {
      const auto snippet = user.snippets.find(record.text);
      if (record.kind != "snippet" || snippet == user.snippets.end()) continue;
      table.text += format("{}: {},\n", segment.address + record.offset, snippet->second.text);
      table.names.insert(snippet->second.names.begin(), snippet->second.names.end());
      // Binaryen leaves runs of zeros out of the file.
      bytes.replace(segment.offset + record.offset, record.size, record.size, '\0');
    }
  }
  table.text = "{\n" + table.text + "}";
  user.definitions[kSnippetTable] = table;
  return WasmModule(bytes);
}

}  // namespace kiln

#include "bind/typescript.h"

#include <map>

#include "glue/quoting.h"
#include "llvm/ADT/StringExtras.h"

namespace kiln {
namespace {

// Those that C++ does not reserve too.
constexpr std::string_view kKeywords =
    "arguments await debugger eval export extends finally function implements import in instanceof "
    "interface let null package super typeof var with yield";
constexpr std::string_view kTypeNames =
    "any bigint boolean never number object string symbol undefined unknown Array ArrayBuffer "
    "ArrayBufferView ArrayLike ClassHandle Function KeptCallback MainModule MainModuleFactory "
    "ModuleOptions Promise ReadonlyArray Record Symbol WebAssembly";
constexpr std::string_view kTypedArrays =
    "Int8Array Uint8Array Int16Array Uint16Array Int32Array Uint32Array BigInt64Array "
    "BigUint64Array Float32Array Float64Array";

std::string indent(const std::string& text) {
  std::string indented;
  if (text.empty()) return indented;
  for (const llvm::StringRef line : llvm::split(llvm::StringRef(text).rtrim('\n'), '\n')) {
    indented += "  " + line.str() + "\n";
  }
  return indented;
}

std::string block(const std::string& members) { return "{\n" + indent(members) + "}"; }

std::string documentation(const std::string& comment) {
  if (comment.empty()) return {};
  const std::string text = replace_all(replace_all(comment, "*/", "*\\/"), "\r", "");
  if (!llvm::StringRef(text).contains('\n')) return "/** " + text + " */\n";
  return "/**\n * " + replace_all(replace_all(text, "\n", "\n * "), " * \n", " *\n") + "\n */\n";
}

std::string parameter_list(const Function& function) {
  size_t required = function.required;
  while (required > 0 && function.parameters[required - 1].crossing.is_optional) --required;
  Strings parameters;
  for (const Parameter& parameter : function.parameters) {
    parameters.push_back(
        format("{}{}{}: {}", parameter.name, is_listed(kKeywords, parameter.name) ? "_" : "",
               parameters.size() < required ? "" : "?", parameter.crossing.typescript));
  }
  return "(" + llvm::join(parameters, ", ") + ")";
}

// `name` is "new " for constructors.
std::string signatures(const std::string& name, const std::vector<Function>& functions) {
  std::string text;
  Strings written;
  for (const Function& function : functions) {
    const std::string line =
        format("{}{}: {};\n", name, parameter_list(function), function.result.typescript);
    if (llvm::is_contained(written, line)) continue;
    written.push_back(line);
    text += documentation(function.comment) + line;
  }
  return text;
}

std::string property(const Variable& variable) {
  const std::string& name = variable.place.back();
  const std::string& type = variable.getter.result.typescript;
  const std::string comment = documentation(variable.getter.comment);
  if (!variable.setter) return format("{}readonly {}: {};\n", comment, name, type);
  const std::string& accepted = variable.setter->parameters[0].crossing.typescript;
  if (accepted == type) return format("{}{}: {};\n", comment, name, type);
  return format("{0}get {1}(): {2};\nset {1}(value: {3});\n", comment, name, type, accepted);
}

// The module, a namespace, an enum, or the static side of a class.
struct Scope {
  std::string comment;
  std::string members;
  // A class without a constructor is a function all the same, for `instanceof`.
  bool is_function = false;
  std::map<std::string, Scope> inner;

  Scope& at(llvm::ArrayRef<std::string> place) {
    return place.empty() ? *this : inner[place.front()].at(place.drop_front());
  }
  void add(const Place& place, const std::string& member) {
    at(llvm::ArrayRef(place).drop_back()).members += member;
  }

  [[nodiscard]] std::string text() const {
    std::string all = members;
    for (const auto& [name, scope] : inner) {
      all += format("{}readonly {}: {}{};\n", documentation(scope.comment), name,
                    scope.is_function ? "Function & " : "", block(scope.text()));
    }
    return all;
  }
};

std::string record_types(const Record& record) {
  std::string results;
  std::string inputs;
  for (const Field& field : record.fields) {
    const std::string start = documentation(field.comment) + field.name;
    results += format("{}{}: {};\n", start, field.out.is_optional ? "?" : "", field.out.typescript);
    inputs += format("{}{}: {};\n", start, field.has_default || field.in.is_optional ? "?" : "",
                     field.in.typescript);
  }
  const std::string start = documentation(record.comment) + "export interface " + record.identifier;
  const std::string text = format("{} {}\n", start, block(results));
  return record.has_input_type ? text + format("{}Input {}\n", start, block(inputs)) : text;
}

std::string class_type(const Api& api, const Class& type) {
  std::string members;
  for (const Variable& variable : type.properties) members += property(variable);
  for (const Overloads& method : type.methods)
    members += signatures(method.place.back(), method.functions);
  if (!llvm::is_contained(llvm::map_range(type.methods, std::mem_fn(&Overloads::place)),
                          Place{"clone"})) {
    members += format("clone(): {};\n", type.identifier);
  }
  const std::string comment = documentation(type.comment);
  if (type.bases.empty()) {
    return format("{}export interface {} extends ClassHandle {}\n", comment, type.identifier,
                  block(members));
  }
  // Unlike `extends`, this lets a method hide one with other parameters.
  std::string text = format("{}export type {} = {}", comment, type.identifier, block(members));
  for (const size_t base : type.bases) text += " & " + api.classes[base].identifier;
  return text + ";\n";
}

constexpr const char* kKeptCallback = R"(/** A function that C may call until this is deleted. */
export interface KeptCallback<Callback> {
  readonly target: Callback;
  delete(): void;
}
)";

}  // namespace

bool is_reserved_in_typescript(std::string_view name) {
  return is_listed(kKeywords, name) || is_listed(kTypeNames, name) || is_listed(kTypedArrays, name);
}

std::string typed_array_name(int code) { return split_words(kTypedArrays).at(code); }

TypeScript write_typescript(const Api& api) {
  std::string types;
  Scope module;
  for (const Enum& type : api.enums) {
    types += format("{}export type {} = {};\n", documentation(type.comment), type.identifier,
                    llvm::join(type.values, " | "));
  }
  for (const NamedType& type : api.handles) {
    types += format("{}export interface {} {}\n", documentation(type.comment), type.identifier,
                    block(format("readonly address: number;\nreadonly [Symbol.toStringTag]: {};\n",
                                 string_literal(type.place.back()))));
  }
  for (const Record& record : api.records) types += record_types(record);
  for (const Class& type : api.classes) {
    types += class_type(api, type);
    Scope& scope = module.at(type.place);
    scope.comment = type.comment;
    scope.is_function = type.constructors.empty();
    scope.members += signatures("new ", type.constructors) +
                     format("readonly prototype: {};\n", type.identifier);
  }
  for (const Overloads& overloads : api.functions) {
    module.add(overloads.place, signatures(overloads.place.back(), overloads.functions));
  }
  for (const Variable& variable : api.variables) module.add(variable.place, property(variable));
  for (const Constant& constant : api.constants) {
    module.add(
        constant.place,
        format("{}readonly {}: {};\n", documentation(constant.comment), constant.place.back(),
               constant.typescript.empty() ? constant.value : constant.typescript));
  }
  if (api.function_pointers > 0) {
    types += kKeptCallback;
    module.members +=
        "keepCallback<Callback extends Function>(target: Callback): KeptCallback<Callback>;\n";
  }
  return {types, indent(module.text())};
}

}  // namespace kiln

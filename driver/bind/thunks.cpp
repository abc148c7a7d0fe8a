#include "bind/thunks.h"

#include "llvm/ADT/StringExtras.h"

namespace kiln {
namespace {

std::string assignment(const std::string& target, const Crossing& crossing,
                       const std::string& value) {
  return crossing.is_c_array ? format("__kiln::assign_elements({}, {})", target, value)
                             : format("void({} = {})", target, value);
}

}  // namespace

Thunks::Thunks(const Api& api) : api_(api) {
  source_ = api.preamble + "#include <emscripten/bind/header.h>\n\n";
  add_records();
}

void Thunks::add_records() {
  std::string definitions;
  for (const auto& [index, record] : llvm::enumerate(api_.records)) {
    const std::string name = record_name(index);
    source_ += format(
        "struct {0} : __kiln::Fields {{\n  using Value = {1};\n  static Value from_js(In);\n"
        "  static Out to_js(const Value&);\n};\n",
        name, record.type);
    std::string reads;
    std::string writes;
    for (const auto& [slot, field] : llvm::enumerate(record.fields)) {
      const std::string place = format(field.has_default ? "*given(slots[{}])" : "slots[{}]", slot);
      const std::string value = format("__kiln::from_slot<{}>({})", field.in.codec, place);
      const std::string condition = field.has_default ? format("if (given(slots[{}])) ", slot) : "";
      reads += format("  {}{};\n", condition, assignment("value." + field.name, field.in, value));
      writes += format("  slots.add({}::to_js(value.{}));\n", field.out.codec, field.name);
    }
    definitions += format(
        "inline auto {0}::from_js(In slots) -> Value {{\n  Value value{{};\n{1}  return value;\n}\n"
        "inline auto {0}::to_js(const Value& value) -> Out {{\n  __kiln::OwnedSlots slots({2});\n"
        "{3}  return slots.release();\n}\n",
        name, reads, record.fields.size(), writes);
  }
  source_ += definitions;
}

size_t Thunks::add(const Strings& parameters, const std::string& result) {
  source_ += format("__attribute__((export_name(\"{0}\"))) auto {0}({1}) {{\n  return {2};\n}\n",
                    thunk_export(size_), llvm::join(parameters, ", "), result);
  return size_++;
}

size_t Thunks::call(const Function& function, size_t count) {
  Strings parameters;
  std::string target = function.target;
  if (function.self) {
    const bool is_const = function.is_const && function.kind == Function::Kind::Call;
    parameters.push_back(
        format("{}{}* self", is_const ? "const " : "", api_.classes[*function.self].type));
    target = "self->" + target;
  }
  Strings arguments;
  for (size_t index = 0; index < count; ++index) {
    const Parameter& parameter = function.parameters[index];
    parameters.push_back(format("{}::In a{}", parameter.crossing.codec, index));
    const std::string value = format("{}::from_js(a{})", parameter.crossing.codec, index);
    // The declared type selects this overload and no other.
    arguments.push_back(
        parameter.type.empty() ? value : format("static_cast<{}>({})", parameter.type, value));
  }

  const std::string list = llvm::join(arguments, ", ");
  if (function.kind == Function::Kind::Construct) {
    return add(parameters, format("new __kiln::Same<{}>({})", target, list));
  }
  if (function.kind == Function::Kind::Set) {
    return add(parameters, assignment(target, function.parameters[0].crossing, list));
  }
  const std::string value =
      function.kind == Function::Kind::Get ? target : format("{}({})", target, list);
  if (function.result.wasm_type == 'v') return add(parameters, value);
  return add(parameters, function.result_class.empty()
                             ? format("{}::to_js({})", function.result.codec, value)
                             : format("new __kiln::Same<{}>({})", function.result_class, value));
}

size_t Thunks::forward(const std::string& function, const Strings& parameter_types) {
  Strings parameters;
  Strings arguments;
  for (const std::string& type : parameter_types) {
    arguments.push_back(format("a{}", arguments.size()));
    parameters.push_back(format("{} {}", type, arguments.back()));
  }
  return add(parameters, format("{}({})", function, llvm::join(arguments, ", ")));
}

}  // namespace kiln

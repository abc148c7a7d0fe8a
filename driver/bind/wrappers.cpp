#include "bind/wrappers.h"

#include <map>

#include "glue/quoting.h"
#include "llvm/ADT/StringExtras.h"

namespace kiln {
namespace {

// A function with some of its default arguments left out.
struct Form {
  const Function* function;
  size_t count;

  [[nodiscard]] auto order() const {
    std::vector<int> ranks(count);
    for (size_t index = 0; index < count; ++index)
      ranks[index] = function->parameters[index].crossing.rank;
    // The address stands for the order of declaration.
    return std::tuple(count, ranks, function->is_const, function);
  }
};

std::string argument(size_t index) { return format("a{}", index); }

std::string place_literal(const Place& place) { return string_literal(llvm::join(place, ".")); }

class Writer {
 public:
  Writer(const Api& api, Thunks& thunks) : api_(api), thunks_(thunks) {}

  std::string write() {
    for (const auto& [index, handle] : llvm::enumerate(api_.handles)) {
      types_ += format("const {} = bind.handleType({});\n", handle_name(index),
                       string_literal(handle.place.back()));
    }
    for (const auto& [index, record] : llvm::enumerate(api_.records)) write_record(index, record);
    for (const auto& [index, type] : llvm::enumerate(api_.classes)) write_class(index, type);
    for (const auto& [index, pointer] : llvm::enumerate(api_.shared_pointers))
      write_shared_pointer(index, pointer);
    place_classes();
    for (const Overloads& overloads : api_.functions) {
      placings_ += format("bind.place({}, {});\n", place_literal(overloads.place),
                          wrapper(overloads.place, overloads.functions));
    }
    for (const Variable& variable : api_.variables) {
      placings_ += format("bind.placeVariable({}, {});\n", place_literal(variable.place),
                          accessors(variable.place, variable));
    }
    for (const Constant& constant : api_.constants) {
      placings_ += format("bind.place({}, {});\n", place_literal(constant.place), constant.value);
    }
    if (api_.function_pointers > 0)
      placings_ += "bind.place(\"keepCallback\", bind.keepCallback);\n";

    std::string exports;
    for (size_t number = 0; number < thunks_.size(); ++number) {
      exports += format("const thunk{} = bind.wasm.{};\n", number, thunk_export(number));
    }
    return exports + types_ + conversions_ + members_ + placings_;
  }

 private:
  std::string forward(const std::string& function, const Strings& parameters = {}) {
    return format("thunk{}", thunks_.forward("__kiln::" + function, parameters));
  }

  // The variable that holds `toWire` or `fromWire` of a converter.
  std::string conversion(const Crossing& crossing, const char* direction) {
    const std::string expression = format("{}.{}", crossing.converter, direction);
    const auto [entry, is_new] =
        conversion_names_.emplace(expression, format("convert{}", conversion_names_.size()));
    if (is_new) conversions_ += format("const {} = {};\n", entry->second, expression);
    return entry->second;
  }

  void write_record(size_t index, const Record& record) {
    std::string fields;
    for (const Field& field : record.fields) {
      fields += format("  [{}, {}, {}{}],\n", string_literal(field.name), field.in.converter,
                       field.out.converter, field.has_default ? ", true" : "");
    }
    types_ += format("const {} = bind.recordType({}, () => [\n{}]);\n", record_name(index),
                     string_literal(record.place.back()), fields);
  }

  std::string destructor(const std::string& type, const Place& place) {
    return format("bind.guard({}, {})", forward(format("raw_destructor<{}>", type), {type + "*"}),
                  string_literal("the destructor of " + place.back()));
  }

  void write_class(size_t index, const Class& type) {
    const std::string name = class_name(index);
    const std::string pointer = type.type + "*";
    Strings bases;
    for (const size_t base : type.bases) {
      const std::string upcast = format("upcast<{}, {}>", type.type, api_.classes[base].type);
      bases.push_back(format("{}, {}", class_name(base), forward(upcast, {pointer})));
    }
    types_ +=
        format("const {} = bind.defineClass({}, {}{});\n", name, string_literal(type.place.back()),
               type.is_destructible ? destructor(type.type, type.place) : "null",
               bases.empty() ? "" : ", " + bases.front());
    if (type.is_polymorphic) {
      const std::string type_info = forward(format("static_type<{}>", type.type));
      const std::string dynamic_type = forward(format("dynamic_type<{}>", type.type), {pointer});
      types_ += format("bind.definePolymorphism({}, {}(), {}, {});\n", name, type_info,
                       dynamic_type, forward(format("whole_object<{}>", type.type), {pointer}));
    }

    if (!type.constructors.empty()) {
      members_ += format("{}.construct = {};\n", name, wrapper(type.place, type.constructors));
    }
    const auto title = [&](const Place& member) { return Place{type.place.back(), member.back()}; };
    for (const Overloads& method : type.methods) {
      members_ += format("bind.addMethod({}, {}, {});\n", name, place_literal(method.place),
                         wrapper(title(method.place), method.functions));
    }
    for (const Variable& property : type.properties) {
      members_ += format("bind.addProperty({}, {}, {});\n", name, place_literal(property.place),
                         accessors(title(property.place), property));
    }
    for (const std::string& base : llvm::drop_begin(bases, bases.empty() ? 0 : 1)) {
      members_ += format("bind.addBase({}, {});\n", name, base);
    }
  }

  void write_shared_pointer(size_t index, const SharedPointer& shared) {
    const Class& pointee = api_.classes[shared.pointee];
    const std::string element = (shared.is_const ? "const " : "") + pointee.type;
    const std::string pointer = format("std::shared_ptr<{}>", element);
    const std::string get = forward(format("SmartPointer<{}>::get", pointer), {pointer + "*"});
    const std::string share =
        forward(format("SmartPointer<{}>::share", pointer),
                {element + "*", "std::shared_ptr<void>*", "emscripten::EM_VAL"});
    types_ += format(
        "const {} = {{ pointee: {}, isConst: {}, isStandard: true, get: {}, share: {}, destroy: {} "
        "};\n",
        shared_pointer_name(index), class_name(shared.pointee), shared.is_const, get, share,
        destructor(pointer, pointee.place));
  }

  // Outer classes first, as they hold the inner ones.
  void place_classes() {
    std::map<Place, size_t> places;
    for (const auto& [index, type] : llvm::enumerate(api_.classes)) places[type.place] = index;
    for (const auto& [place, index] : places) {
      placings_ += format("bind.place({}, {}.create);\n", place_literal(place), class_name(index));
    }
  }

  std::string accessors(const Place& place, const Variable& variable) {
    const std::string getter = wrapper(place, {variable.getter});
    return variable.setter ? getter + ", " + wrapper(place, {*variable.setter}) : getter;
  }

  // Statements that convert the arguments, call, and return.
  std::string call(const Place& place, const Form& form) {
    const Function& function = *form.function;
    const size_t thunk = thunks_.call(function, form.count);
    Strings arguments;
    if (function.self) {
      arguments.push_back(format("bind.addressOf(this, this[bind.STATE], {}, {})",
                                 class_name(*function.self),
                                 function.is_const ? "bind.CONST" : "0"));
    }
    bool lends = false;
    for (size_t index = 0; index < form.count; ++index) {
      const Crossing& crossing = function.parameters[index].crossing;
      arguments.push_back(format("{}({})", conversion(crossing, "toWire"), argument(index)));
      lends = lends || crossing.lends;
    }
    std::string result =
        format("CAN_SUSPEND ? bind.concludeCall({1}, {0}{2}) : {0}({1})",
               conversion(function.result, "fromWire"),
               format("thunk{}({})", thunk, llvm::join(arguments, ", ")), lends ? ", mark" : "");
    if (function.is_member_object) result = format("bind.asConstAs(this, {})", result);
    return format(
        "  const stack = {0} ? bind.assertRunning({1}) : bind.enter({1}){2};\n"
        "  try {{ return {3}; }\n"
        "  catch (error) {{ throw bind.explain(error, stack); }\n{4}",
        inert_constant(thunk), place_literal(place), lends ? ", mark = bind.loanMark" : "", result,
        lends ? "  finally { bind.repay(mark); }\n" : "");
  }

  // Whether the arguments suit this form. `rivals` are the later ones.
  static Strings conditions(const Form& form, llvm::ArrayRef<Form> rivals) {
    Strings tests;
    for (size_t index = form.count; index < rivals.back().count; ++index) {
      tests.push_back(argument(index) + " === undefined");
    }
    // The last of a length takes what is left, and its conversions say what is wrong with that.
    if (rivals.front().count > form.count) return tests;
    for (size_t index = 0; index < form.count; ++index) {
      tests.push_back(
          replace_all(form.function->parameters[index].crossing.test, "@", argument(index)));
    }
    const bool has_const_twin = llvm::any_of(rivals, [&](const Form& rival) {
      return rival.count == form.count && rival.function->is_const;
    });
    if (!form.function->is_const && has_const_twin)
      tests.emplace_back("!this[bind.STATE]?.isConst");
    return tests;
  }

  std::string wrapper(const Place& place, const std::vector<Function>& functions) {
    std::vector<Form> forms;
    for (const Function& function : functions) {
      for (size_t count = function.required; count <= function.parameters.size(); ++count) {
        forms.push_back({&function, count});
      }
    }
    std::ranges::sort(forms, {}, &Form::order);

    Strings parameters;
    while (parameters.size() < forms.back().count)
      parameters.push_back(argument(parameters.size()));
    std::string body;
    for (size_t index = 0; index + 1 < forms.size(); ++index) {
      const Strings tests = conditions(forms[index], llvm::ArrayRef(forms).drop_front(index + 1));
      body += format("  if ({}) {{\n{}  }\n", tests.empty() ? "true" : llvm::join(tests, " && "),
                     call(place, forms[index]));
    }
    return format("function ({}) {{\n{}{}}", llvm::join(parameters, ", "), body,
                  call(place, forms.back()));
  }

  const Api& api_;
  Thunks& thunks_;
  std::map<std::string, std::string> conversion_names_;
  // Statements, in the order in which they run.
  std::string types_;
  std::string conversions_;
  std::string members_;
  std::string placings_;
};

}  // namespace

std::string write_wrappers(const Api& api, Thunks& thunks) { return Writer(api, thunks).write(); }

}  // namespace kiln

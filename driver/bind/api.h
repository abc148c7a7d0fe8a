// What --bind-header found in the headers, in terms that need no Clang. The three writers turn it
// into C++, JavaScript and TypeScript.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "support/text.h"

namespace kiln {

// How a C++ type crosses in one direction.
struct Crossing {
  // A codec of emscripten/bind/header.h, whose namespace is `__kiln` there.
  std::string codec;
  // An expression for its other half, in terms of js-glue/header/bindings.js, which is `bind`.
  std::string converter;
  std::string typescript;

  // For an argument: an expression that says whether the value `@` suits this type.
  std::string test = "true";
  // Among overloads, a lower rank is tried first, and wins where the tests are the same.
  int rank = 0;
  // Whether converting an argument takes a loan.
  bool lends = false;
  // Whether the C++ value still points into that loan, and so must not outlive the call.
  bool borrows = false;
  // The letter of its wasm type, for a type that is passed as a C function would pass it.
  char wasm_type = 0;
  bool is_optional = false;
  // A C array cannot be assigned to.
  bool is_c_array = false;
};

// Where something is on the module: its namespaces and classes, and then its own name.
using Place = Strings;

struct Parameter {
  std::string name;
  // As declared, in C++.
  std::string type;
  Crossing crossing;
};

// A function, method, constructor, getter or setter.
struct Function {
  enum class Kind { Call, Construct, Get, Set };
  Kind kind = Kind::Call;
  // The C++ function, class or variable; for a member, relative to the object.
  std::string target;
  // For a member: its class's index, and whether it leaves the object unchanged.
  std::optional<size_t> self;
  bool is_const = false;
  std::vector<Parameter> parameters;
  // The rest have default arguments.
  size_t required = 0;
  Crossing result;
  // The class that the result is a temporary of, which can so be built in place.
  std::string result_class;
  // Whether the result is part of the object, and so as const as that is.
  bool is_member_object = false;
  std::string comment;
};

struct Overloads {
  Place place;
  std::vector<Function> functions;
};

struct Variable {
  Place place;
  Function getter;
  std::optional<Function> setter;
};

struct Constant {
  Place place;
  // A JavaScript literal, which is also its TypeScript type unless that is given.
  std::string value;
  std::string typescript;
  std::string comment;
};

struct NamedType {
  Place place;
  // In C++.
  std::string type;
  // Unique among the TypeScript types.
  std::string identifier;
  std::string comment;
};

struct Enum : NamedType {
  Strings values;
};

struct Field {
  std::string name;
  Crossing in;
  Crossing out;
  bool has_default = false;
  std::string comment;
};

// A struct that crosses as a plain object.
struct Record : NamedType {
  std::vector<Field> fields;
  // Whether an argument may differ from a result, and so has a TypeScript type of its own.
  bool has_input_type = true;
};

struct Class : NamedType {
  // Indices of earlier classes.
  std::vector<size_t> bases;
  bool is_destructible = false;
  bool is_polymorphic = false;
  std::vector<Function> constructors;
  // Their places are their names alone.
  std::vector<Overloads> methods;
  std::vector<Variable> properties;
};

struct SharedPointer {
  size_t pointee;
  bool is_const;

  bool operator==(const SharedPointer&) const = default;
};

struct Skipped {
  std::string name;
  std::string reason;
};

struct Api {
  // The lines that include the headers and then undefine their macros.
  std::string preamble;
  std::vector<Enum> enums;
  std::vector<Record> records;
  // Structs that are only declared.
  std::vector<NamedType> handles;
  std::vector<Class> classes;
  std::vector<SharedPointer> shared_pointers;
  std::vector<Overloads> functions;
  std::vector<Variable> variables;
  std::vector<Constant> constants;
  std::vector<Skipped> skipped;
  // How many parameters take a JavaScript function for a C function pointer.
  size_t function_pointers = 0;
};

// The names by which the generated C++ and JavaScript know the types.
inline std::string class_name(size_t index) { return format("class{}", index); }
inline std::string record_name(size_t index) { return format("kiln_record{}", index); }
inline std::string handle_name(size_t index) { return format("handle{}", index); }
inline std::string shared_pointer_name(size_t index) { return format("shared{}", index); }

}  // namespace kiln

// What the bindings ask of JavaScript. js-glue/host/{embind,val}*.js define these functions, and
// only those that a program refers to are in its glue.
#pragma once

#include <cstddef>
#include <cstdint>

namespace emscripten {

// A JavaScript value's place in the glue's table.
using EM_VAL = struct _EM_VAL*;

namespace internal {

// Describes a type to JavaScript, which calls `define` when it first meets the description.
struct Type {
  void (*define)(const Type*);
  const void* target;
  int detail;
};

// Its address identifies a type that the user registers.
struct Key {
  const char* description;
};

// One value on its way across, where it cannot be a wasm parameter.
union Slot {
  int32_t integer;
  int64_t big;
  double real;
  void* pointer;
};

// A value for JavaScript. Without a type, the slot holds an EM_VAL that C++ keeps.
struct Argument {
  const Type* type;
  Slot slot;
};

// Elements in the wasm's memory that JavaScript lends for the length of a call.
template <typename T>
struct Lent {
  T* data;
  size_t size;
};

using AnyFunction = void (*)();

enum class MethodKind { Instance, PureVirtual, Static };

enum class Comparison {
  Equal,
  StrictlyEqual,
  Less,
  LessOrEqual,
  Greater,
  GreaterOrEqual,
  InstanceOf,
  In,
};

enum class Test { Falsy, Number, String, Array };

extern "C" {

// Kinds of type.
void __bind_void_type(const Type*);
void __bind_boolean_type(const Type*);
void __bind_number_type(const Type*);
void __bind_bigint_type(const Type*);
void __bind_string_type(const Type*);
void __bind_c_string_type(const Type*);
void __bind_wide_string_type(const Type*);
void __bind_any_type(const Type*);
void __bind_view_type(const Type*);
void __bind_optional_type(const Type*);
void __bind_promised_type(const Type*);
void __bind_registered_type(const Type*);

// Registrations. A `signature` is a Thunk's; its `context` holds the user's function.
void __bind_function(const char* name, const void* signature, const void* context);
void __bind_constant(const char* name, const Type* type, const Slot* value);
void __bind_enum(const Key* key, const char* name, int representation);
void __bind_enumerator(const Key* key, const char* name, double value);
// Follows the type's fields.
void __bind_value_type(const Key* key, const char* name, bool is_array, AnyFunction construct,
                       AnyFunction destroy);
void __bind_field(const Key* key, const char* name, const void* getter, const void* getter_context,
                  const void* setter, const void* setter_context);
void __bind_class(const Key* key, const char* name, AnyFunction destroy, const Key* base,
                  AnyFunction upcast);
void __bind_polymorphism(const Key* key, const void* type_info, AnyFunction dynamic_type,
                         AnyFunction whole_object);
void __bind_constructor(const Key* key, const void* signature, const void* context);
void __bind_method(const Key* key, const char* name, MethodKind kind, const void* signature,
                   const void* context);
void __bind_property(const Key* key, const char* name, bool is_static, const void* getter,
                     const void* getter_context, const void* setter, const void* setter_context);
void __bind_iterable(const Key* key, const char* size, const char* get, const Type* element);
void __bind_smart_pointer(const Key* key, const Key* pointee, bool is_const, bool is_standard,
                          AnyFunction get, AnyFunction share, AnyFunction destroy);
void __bind_subclassing(const Key* key, const Key* wrapper);
void __bind_wrapper_destroyed(EM_VAL instance);
void __bind_typescript(const Key* key, const char* name, const char* definition);

// Values. Each EM_VAL that is returned belongs to the caller.
EM_VAL __val_copy(EM_VAL value);
void __val_drop(EM_VAL value);
EM_VAL __val_from(const Argument* value);
EM_VAL __val_from_utf8(const char* text, size_t size);
EM_VAL __val_from_units(const void* text, size_t size, size_t unit_size);
EM_VAL __val_from_numbers(const void* data, size_t size, int element, bool is_copy);
EM_VAL __val_new_array();
EM_VAL __val_new_object();
EM_VAL __val_global();
EM_VAL __val_module();
// Returns a mark for __val_release if `result` refers to lent memory, and otherwise -1.
int __val_as(EM_VAL value, const Type* type, Slot* result);
void __val_release(int mark);
void __val_copy_numbers(EM_VAL from, void* data, size_t size, int element);
EM_VAL __val_get(EM_VAL object, const Argument* key);
void __val_set(EM_VAL object, const Argument* key_and_value);
bool __val_delete(EM_VAL object, const Argument* key);
EM_VAL __val_call(EM_VAL function, const Argument* arguments, size_t count);
EM_VAL __val_call_method(EM_VAL object, const char* name, const Argument* arguments, size_t count);
EM_VAL __val_construct(EM_VAL constructor, const Argument* arguments, size_t count);
bool __val_compare(EM_VAL left, EM_VAL right, Comparison comparison);
bool __val_test(EM_VAL value, Test test);
EM_VAL __val_typeof(EM_VAL value);
[[noreturn]] void __val_throw(EM_VAL value);
EM_VAL __val_await(EM_VAL promise);
EM_VAL __val_iterate(EM_VAL iterable);
// Null at the end.
EM_VAL __val_next(EM_VAL iterator);

// Calls a function that --bind-header's glue has wrapped; the result is as for __val_as.
int __bind_call_back(EM_VAL callback, Slot* result_and_arguments);

}  // extern "C"

// The values that never need dropping, in the order of js-glue/bind/handles.js.
enum class FixedValue : uintptr_t { Undefined = 1, Null, True, False };

inline EM_VAL handle_of(FixedValue value) { return reinterpret_cast<EM_VAL>(value); }

inline bool is_fixed(EM_VAL handle) {
  return reinterpret_cast<uintptr_t>(handle) <= static_cast<uintptr_t>(FixedValue::False);
}

template <typename Function>
AnyFunction erase(Function* function) {
  return reinterpret_cast<AnyFunction>(function);
}

}  // namespace internal
}  // namespace emscripten

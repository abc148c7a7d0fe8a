// Structs that cross as plain JavaScript objects or arrays, and enums and constants.
#pragma once

#include <emscripten/bind/accessors.h>
#include <emscripten/val.h>

namespace emscripten {

// Selects `object[Index]` as an element or a field.
template <int Index>
struct index {};

namespace internal {

// JavaScript holds a value type only by its address, while it reads or writes the fields.
template <typename T>
struct ObjectAt : Address<T*> {
  static T& from_js(uintptr_t wire) { return *reinterpret_cast<T*>(wire); }
};

template <typename Class>
class ValueType {
 public:
  ValueType(const ValueType&) = delete;
  ValueType& operator=(const ValueType&) = delete;

 protected:
  ValueType(const char* name, bool is_array) : name_(name), is_array_(is_array) {}

  // Only now are all the fields known.
  ~ValueType() noexcept(false) {
    __bind_value_type(&key_of<Class>, name_.c_str(), is_array_, erase(construct),
                      erase(raw_destructor<Class>));
  }

  template <typename Value, typename Getter, typename Setter>
  void add(const char* name, Getter getter, Setter setter) const {
    add_field(name, std::move(getter), std::move(setter),
              static_cast<GetterSignature<Getter, Class, Value>*>(nullptr),
              static_cast<SetterSignature<Setter, Class, Value>*>(nullptr));
  }

  template <typename Value, typename Member, typename Owner>
  void add(const char* name, Member Owner::* member) const {
    add_access(name, MemberAccess<Class, Member, Owner>{member});
  }

  template <typename Value, int Index>
  void add(const char* name, index<Index>) const {
    add_access(name, ElementAccess<Class, Index>());
  }

 private:
  static Class* construct() { return new Class(); }

  template <typename Access>
  void add_access(const char* name, Access access) const {
    using Value = typename Access::Value;
    add_field(name, access, access, static_cast<Value (*)(Class&)>(nullptr),
              static_cast<void (*)(Class&, Value)>(nullptr));
  }

  template <typename Getter, typename Setter, typename Got, typename GetterSelf, typename Ignored,
            typename SetterSelf, typename Set>
  void add_field(const char* name, Getter getter, Setter setter, Got (*)(GetterSelf),
                 Ignored (*)(SetterSelf, Set)) const {
    const Callee get = Thunk<Getter, ResultCodec<Got>, ObjectAt<Class>>::of(std::move(getter));
    const Callee set =
        Thunk<Setter, Void, ObjectAt<Class>, ParameterCodec<Set>>::of(std::move(setter));
    __bind_field(&key_of<Class>, name, get.signature, get.context, set.signature, set.context);
  }

  std::string name_;
  bool is_array_;
};

}  // namespace internal

template <typename Class>
class value_object : internal::ValueType<Class> {
 public:
  using class_type = Class;

  explicit value_object(const char* name) : internal::ValueType<Class>(name, false) {}

  // Takes a data member, an index<N>(), or a getter and a setter.
  template <typename Value = internal::Deduced, typename... Access>
  value_object& field(const char* name, Access... access) {
    this->template add<Value>(name, std::move(access)...);
    return *this;
  }
};

template <typename Class>
class value_array : internal::ValueType<Class> {
 public:
  using class_type = Class;

  explicit value_array(const char* name) : internal::ValueType<Class>(name, true) {}

  // Takes what value_object's `field` does.
  template <typename Value = internal::Deduced, typename... Access>
  value_array& element(Access... access) {
    this->template add<Value>(nullptr, std::move(access)...);
    return *this;
  }
};

// What an enum's values are in JavaScript.
enum class enum_value_type { object, number, string };

template <typename Enum>
class enum_ {
 public:
  using enum_type = Enum;

  explicit enum_(const char* name, enum_value_type representation = enum_value_type::object) {
    internal::__bind_enum(&internal::key_of<Enum>, name, static_cast<int>(representation));
  }

  enum_& value(const char* name, Enum value) {
    internal::__bind_enumerator(&internal::key_of<Enum>, name, internal::Enum<Enum>::to_js(value));
    return *this;
  }
};

template <typename T>
void constant(const char* name, const T& value) {
  using Chosen = internal::ArgumentCodec<const T&>;
  const internal::Slot slot = internal::to_slot(Chosen::to_js(value));
  internal::__bind_constant(name, &Chosen::type, &slot);
}

// Gives a type from EMSCRIPTEN_DECLARE_VAL_TYPE its TypeScript type.
template <typename T>
void register_type(const char* definition) {
  internal::__bind_typescript(&internal::key_of<T>, nullptr, definition);
}

// The same, as a named alias.
template <typename T>
void register_type(const char* name, const char* definition) {
  internal::__bind_typescript(&internal::key_of<T>, name, definition);
}

}  // namespace emscripten

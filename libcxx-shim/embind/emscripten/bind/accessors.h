// Getters and setters, for the properties of classes and the fields of value types.
#pragma once

#include <emscripten/bind/functions.h>

#include <array>

namespace emscripten {
namespace internal {

// A C array is bound as the std::array of the same layout.
template <typename T>
struct Stored {
  using type = T;
};

template <typename T, size_t Size>
struct Stored<T[Size]> {
  using type = std::array<typename Stored<T>::type, Size>;
};

template <typename Class, typename Member, typename Owner>
struct MemberAccess {
  using Value = typename Stored<Member>::type;
  Member Owner::* member;

  // Not const, so that return_value_policy::reference gives an object that can be changed.
  Value& operator()(const Class& object) const {
    return reinterpret_cast<Value&>(const_cast<Class&>(object).*member);
  }
  void operator()(Class& object, const Value& value) const { (*this)(object) = value; }
};

template <typename Value>
struct VariableAccess {
  Value* variable;

  Value& operator()() const { return *variable; }
  void operator()(const Value& value) const { *variable = value; }
};

template <typename Class, size_t Index>
struct ElementAccess {
  using Value = Bare<decltype(std::declval<Class&>()[Index])>;

  Value operator()(Class& object) const { return object[Index]; }
  void operator()(Class& object, const Value& value) const { object[Index] = value; }
};

// `Value` is Deduced unless the user names a functor's type.
template <typename Getter, typename Class, typename Value>
using GetterSignature =
    SignatureOf<Getter, Class,
                Either<std::is_same<Value, Deduced>::value, Deduced, Value(const Class&)>>;

template <typename Setter, typename Class, typename Value>
using SetterSignature =
    SignatureOf<Setter, Class,
                Either<std::is_same<Value, Deduced>::value, Deduced, void(Class&, Value)>>;

// Only deduces. A setter may return anything, such as `*this`.
template <typename R, typename... A>
auto without_result(R (*)(A...)) -> void (*)(A...);

template <typename Signature>
using WithoutResult = __remove_pointer(decltype(without_result(static_cast<Signature*>(nullptr))));

}  // namespace internal
}  // namespace emscripten

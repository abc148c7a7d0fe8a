// How C++ values cross to JavaScript and back, for embind, val and --bind-header alike.
//
// A codec carries one type as one wasm value. `from_js` takes an `In`, which may point at memory
// that JavaScript lends until the call ends; `to_js` makes an `Out`, which JavaScript consumes.
// js-glue/bind/ has the other half of each.
#pragma once

#include <emscripten/bind/host.h>

#include <cstdlib>
#include <cstring>
#include <memory>
#include <new>
#include <string>
#include <type_traits>
#include <utility>
#if __cplusplus >= 201703L
#include <optional>
#include <string_view>
#endif

namespace emscripten {
namespace internal {

template <bool Condition, typename T = void>
using If = typename std::enable_if<Condition, T>::type;

template <bool Condition, typename Then, typename Else>
using Either = typename std::conditional<Condition, Then, Else>::type;

template <typename T>
using Bare = __remove_cvref(T);

template <typename Wire>
Slot to_slot(Wire wire) {
  Slot slot;
  std::memcpy(&slot, static_cast<const void*>(&wire), sizeof(Wire));
  return slot;
}

template <typename Codec>
auto from_slot(const Slot& slot) -> decltype(Codec::from_js({})) {
  typename Codec::In wire;
  std::memcpy(static_cast<void*>(&wire), &slot, sizeof(typename Codec::In));
  return Codec::from_js(wire);
}

// Slots for JavaScript to read and then free.
class OwnedSlots {
 public:
  explicit OwnedSlots(size_t count) : slots_(static_cast<Slot*>(std::calloc(count, sizeof(Slot)))) {
    if (slots_ == nullptr) std::__throw_bad_alloc();
  }
  OwnedSlots(const OwnedSlots&) = delete;
  OwnedSlots& operator=(const OwnedSlots&) = delete;
  ~OwnedSlots() { std::free(slots_); }

  template <typename Wire>
  void add(Wire wire) {
    slots_[size_++] = to_slot(wire);
  }
  Slot* release() {
    Slot* slots = slots_;
    slots_ = nullptr;
    return slots;
  }

 private:
  Slot* slots_;
  size_t size_ = 0;
};

// Gives back what JavaScript lent for a result.
struct Loan {
  int mark;
  ~Loan() {
    if (mark >= 0) __val_release(mark);
  }
};

// The place of T's typed array in js-glue/bind/typed-arrays.js.
template <typename T>
constexpr int element_code() {
  static_assert(std::is_arithmetic<T>::value && sizeof(T) <= 8, "no typed array holds this type");
  return std::is_floating_point<T>::value
             ? 7 + sizeof(T) / 4
             : 2 * __builtin_ctz(sizeof(T)) + !std::is_signed<T>::value;
}

struct Void {
  using Out = void;
  static inline constexpr Type type{__bind_void_type, nullptr, 0};
};

struct Boolean {
  using In = int;
  using Out = int;
  static inline constexpr Type type{__bind_boolean_type, nullptr, 0};
  static bool from_js(In wire) { return wire != 0; }
  static Out to_js(bool value) { return value; }
};

template <typename T, typename Wire>
struct Cast {
  using In = Wire;
  using Out = Wire;
  static T from_js(In wire) { return static_cast<T>(wire); }
  static Out to_js(T value) { return static_cast<Out>(value); }
};

template <typename T>
struct Integer : Cast<T, Either<sizeof(T) == 8, int64_t, int32_t>> {
  static inline constexpr Type type{sizeof(T) == 8 ? __bind_bigint_type : __bind_number_type,
                                    nullptr, element_code<T>()};
};

template <typename T>
struct Real : Cast<T, double> {
  static inline constexpr Type type{__bind_number_type, nullptr, element_code<double>()};
};

// A pointer as a plain number.
template <typename Pointer>
struct Address {
  using In = uintptr_t;
  using Out = uintptr_t;
  static inline constexpr Type type{__bind_number_type, nullptr, element_code<uintptr_t>()};
  static Pointer from_js(In wire) { return reinterpret_cast<Pointer>(wire); }
  static Out to_js(Pointer value) { return reinterpret_cast<Out>(value); }
};

// std::string, its wide kin, and their views.
template <typename String>
struct Text {
  using Unit = typename String::value_type;
  using In = const Lent<const Unit>*;
  using Out = EM_VAL;
  static inline constexpr Type type{
      sizeof(Unit) == 1 ? __bind_string_type : __bind_wide_string_type, nullptr, sizeof(Unit)};
  static String from_js(In wire) { return String(wire->data, wire->size); }
  static Out to_js(const String& text) {
    if constexpr (sizeof(Unit) == 1) {
      return __val_from_utf8(reinterpret_cast<const char*>(text.data()), text.size());
    } else {
      return __val_from_units(text.data(), text.size(), sizeof(Unit));
    }
  }
};

struct CString {
  using In = const char*;
  using Out = EM_VAL;
  static inline constexpr Type type{__bind_c_string_type, nullptr, 0};
  static const char* from_js(In wire) { return wire; }
  static Out to_js(const char* text) {
    return text != nullptr ? __val_from_utf8(text, std::strlen(text)) : handle_of(FixedValue::Null);
  }
};

// A pointer to a slot, or null for no value.
template <typename Optional, typename Inner>
struct Maybe {
  using In = const Slot*;
  using Out = Slot*;
  static inline constexpr Type type{__bind_optional_type, &Inner::type, 0};
  static Optional from_js(In wire) {
    return wire != nullptr ? Optional(from_slot<Inner>(*wire)) : Optional();
  }
  template <typename Given>
  static Out to_js(Given&& value) {
    if (!value) return nullptr;
    OwnedSlots slots(1);
    slots.add(Inner::to_js(*std::forward<Given>(value)));
    return slots.release();
  }
};

template <typename T>
constexpr const char* name_of() {
  return __PRETTY_FUNCTION__;
}

template <typename T>
inline constexpr Key key_of{name_of<T>()};

// How a function uses a registered type; the same bits as in js-glue/bind/uses.js.
enum Use {
  kConst = 1,
  kNullable = 2,
  // JavaScript is to destroy the result.
  kOwned = 4,
  // The result is a copy, and so neither const nor of a derived class.
  kCopy = 8,
  // C++ takes over the argument.
  kTransferred = 16,
};

template <typename T, int Uses>
struct Registered {
  static inline constexpr Type type{__bind_registered_type, &key_of<Bare<T>>, Uses};
};

template <typename T>
constexpr int const_use() {
  return std::is_const<T>::value ? kConst : 0;
}

template <typename T>
struct Enum : Registered<T, 0> {
  using In = double;
  using Out = double;
  static T from_js(In wire) { return static_cast<T>(static_cast<int64_t>(wire)); }
  static Out to_js(T value) { return static_cast<double>(static_cast<int64_t>(value)); }
};

// An object that JavaScript gets a copy of. As a parameter it arrives as a `Passed`.
template <typename T, typename Passed = const T&>
struct Copied : Registered<T, const_use<__remove_reference_t(Passed)>() | kOwned | kCopy> {
  using In = T*;
  using Out = T*;
  static Passed from_js(In wire) { return static_cast<Passed>(*wire); }
  template <typename Given>
  static Out to_js(Given&& value) {
    return new T(std::forward<Given>(value));
  }
};

// An object that stays C++'s.
template <typename T>
struct Referenced : Registered<T, const_use<T>()> {
  using In = T*;
  using Out = T*;
  static T& from_js(In wire) { return *wire; }
  static Out to_js(T& value) { return std::addressof(value); }
};

template <typename T, bool IsOwned>
struct Pointed : Cast<T*, T*>,
                 Registered<T, const_use<T>() | kNullable | (IsOwned ? kOwned : 0)> {};

// As a parameter it clears the slot, which tells JavaScript that the object has changed hands.
template <typename T>
struct Unique : Registered<T, const_use<T>() | kNullable | kOwned | kTransferred> {
  using In = T**;
  using Out = T*;
  static std::unique_ptr<T> from_js(In wire) {
    std::unique_ptr<T> object(*wire);
    *wire = nullptr;
    return object;
  }
  static Out to_js(std::unique_ptr<T> object) { return object.release(); }
};

// Whether a codec carries a class that the user registers.
struct RegisteredClass {};

// The codec that embind and val use for a type without const or a reference.
template <typename T, typename = void>
struct Codec : Copied<T, Either<std::is_copy_constructible<T>::value, const T&, T&&>>,
               RegisteredClass {};

template <>
struct Codec<void> : Void {};
template <>
struct Codec<bool> : Boolean {};
template <typename T>
struct Codec<T, If<std::is_integral<T>::value>> : Integer<T> {};
template <typename T>
struct Codec<T, If<std::is_floating_point<T>::value>> : Real<T> {};
template <typename T>
struct Codec<T, If<std::is_enum<T>::value>> : Enum<T> {};
template <typename... Parts>
struct Codec<std::basic_string<Parts...>> : Text<std::basic_string<Parts...>> {};
template <>
struct Codec<const char*> : CString {};
template <typename T>
struct Codec<T*> : Pointed<T, true> {};
template <typename T>
struct Codec<std::unique_ptr<T>> : Unique<T> {};
#if __cplusplus >= 201703L
template <typename... Parts>
struct Codec<std::basic_string_view<Parts...>> : Text<std::basic_string_view<Parts...>> {};
template <typename T>
struct Codec<std::optional<T>> : Maybe<std::optional<T>, Codec<Bare<T>>> {};
#endif

// Specialise this for a class that `delete` does not destroy.
template <typename T>
void raw_destructor(T* object) {
  if constexpr (std::is_destructible<T>::value) {
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wdelete-abstract-non-virtual-dtor"
#pragma clang diagnostic ignored "-Wdelete-non-abstract-non-virtual-dtor"
    delete object;
#pragma clang diagnostic pop
  }
}

}  // namespace internal

template <typename Element>
struct memory_view {
  memory_view(size_t size, const Element* data) : size(size), data(data) {}
  size_t size;
  const void* data;
};

// JavaScript sees a typed array over the wasm's own memory, valid until that grows.
template <typename Element>
memory_view<Element> typed_memory_view(size_t size, const Element* data) {
  return {size, data};
}

namespace internal {

template <typename Element>
struct Codec<memory_view<Element>> {
  using Out = EM_VAL;
  static inline constexpr Type type{__bind_view_type, nullptr, element_code<Element>()};
  static Out to_js(memory_view<Element> view) {
    return __val_from_numbers(view.data, view.size, element_code<Element>(), false);
  }
};

}  // namespace internal
}  // namespace emscripten

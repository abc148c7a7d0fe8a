// Policies, which follow a function in its binding, and the codecs that they select.
#pragma once

#include <emscripten/wire.h>

namespace emscripten {
namespace internal {

struct Policy {};
struct PointerPolicy : Policy {};

}  // namespace internal

template <int Index>
struct arg {
  static constexpr int index = Index + 1;
};

struct ret_val {
  static constexpr int index = 0;
};

struct allow_raw_pointers : internal::PointerPolicy {};

template <typename Position>
struct allow_raw_pointer : internal::PointerPolicy {};

// Says that the resulting pointer is never null, which narrows its TypeScript type.
template <typename Position>
struct nonnull : internal::Policy {};

struct pure_virtual : internal::Policy {};

// The function returns a promise, whether it waits or not.
struct async : internal::Policy {};

namespace return_value_policy {

// JavaScript is to delete the result.
struct take_ownership : internal::PointerPolicy {};
// The result stays C++'s, and is not copied.
struct reference : internal::PointerPolicy {};

}  // namespace return_value_policy

namespace internal {

template <typename Wanted, typename... Given>
constexpr bool has_policy() {
  return (std::is_base_of<Wanted, Bare<Given>>::value || ...);
}

template <typename T>
constexpr bool is_registered_class() {
  return std::is_base_of<RegisteredClass, Codec<Bare<T>>>::value;
}

template <typename T>
constexpr bool is_raw_pointer() {
  return std::is_pointer<Bare<T>>::value && !std::is_same<Bare<T>, const char*>::value;
}

template <typename T>
using ParameterCodec = Either<std::is_reference<T>::value && is_registered_class<T>(),
                              Copied<Bare<T>, T>, Codec<Bare<T>>>;

template <typename T>
struct Moved : Copied<Bare<T>> {
  static Bare<T>* to_js(T value) { return new Bare<T>(std::move(value)); }
};

template <typename T, bool IsOwned>
struct NeverNull : Cast<T*, T*>, Registered<T, const_use<T>() | (IsOwned ? kOwned : 0)> {};

template <typename T, typename... Policies>
struct ResultSelection {
  static constexpr bool borrows = has_policy<return_value_policy::reference, Policies...>();
  static constexpr bool takes = has_policy<return_value_policy::take_ownership, Policies...>();
  static constexpr bool refers = std::is_lvalue_reference<T>::value && is_registered_class<T>();
  static_assert(!borrows || refers || !is_registered_class<T>(),
                "return_value_policy::reference needs a pointer or a reference as the result");

  using Pointee = __remove_pointer(Bare<T>);
  using ForPointer = Either<has_policy<nonnull<ret_val>, Policies...>(),
                            NeverNull<Pointee, !borrows>, Pointed<Pointee, !borrows>>;
  using ForReference = Either<borrows, Referenced<__remove_reference_t(T)>, Moved<T>>;
  using type = Either<is_raw_pointer<T>(), ForPointer,
                      Either<refers && (borrows || takes), ForReference, Codec<Bare<T>>>>;
};

template <typename Inner>
struct Promised : Inner {
  static inline constexpr Type type{__bind_promised_type, &Inner::type, 0};
};

template <typename T, typename... Policies>
using ResultCodec = Either<has_policy<async, Policies...>(),
                           Promised<typename ResultSelection<T, Policies...>::type>,
                           typename ResultSelection<T, Policies...>::type>;

}  // namespace internal
}  // namespace emscripten

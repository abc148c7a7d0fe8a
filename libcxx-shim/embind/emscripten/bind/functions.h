// Makes any C++ callable into something that JavaScript can call.
#pragma once

#include <emscripten/bind/policies.h>

namespace emscripten {
namespace internal {

// Stands for a signature that the user did not spell out.
struct Deduced;

// These only deduce. `Self` replaces a method's own class, which may be an unbound base.
template <typename Self, typename R, typename... A>
auto plain_signature(R (*)(A...)) -> R (*)(A...);
template <typename Self, typename R, typename C, typename... A>
auto plain_signature(R (C::*)(A...)) -> R (*)(Self&, A...);
template <typename Self, typename R, typename C, typename... A>
auto plain_signature(R (C::*)(A...) &) -> R (*)(Self&, A...);
template <typename Self, typename R, typename C, typename... A>
auto plain_signature(R (C::*)(A...) const) -> R (*)(const Self&, A...);
template <typename Self, typename R, typename C, typename... A>
auto plain_signature(R (C::*)(A...) const&) -> R (*)(const Self&, A...);
template <typename R, typename Functor, typename... A>
auto without_first(R (*)(Functor, A...)) -> R (*)(A...);
template <typename Self, typename Functor>
auto plain_signature(const Functor&)
    -> decltype(without_first(plain_signature<Functor>(&Functor::operator())));

template <typename Given, typename Callable, typename Self>
struct SignatureSelection {
  using type = Given;
};

template <typename Callable, typename Self>
struct SignatureSelection<Deduced, Callable, Self> {
  using type = __remove_pointer(decltype(plain_signature<Self>(std::declval<Callable>())));
};

template <typename Callable, typename Self = Deduced, typename Given = Deduced>
using SignatureOf = typename SignatureSelection<Given, Callable, Self>::type;

// What JavaScript needs to call a function. The context lives as long as the program.
struct Callee {
  const void* signature;
  const void* context;
};

template <typename Callable, typename Result, typename... Parameters>
struct Thunk {
  // A function pointer is its own context, so that a program need not allocate.
  static constexpr bool kIsPointer = std::is_pointer<Callable>::value;
  using Context = Either<kIsPointer, Callable, Callable*>;

  static typename Result::Out call(Context context, typename Parameters::In... arguments) {
    if constexpr (std::is_void<typename Result::Out>::value) {
      __builtin_invoke(*context, Parameters::from_js(arguments)...);
    } else {
      return Result::to_js(__builtin_invoke(*context, Parameters::from_js(arguments)...));
    }
  }

  struct Signature {
    decltype(&call) thunk;
    size_t type_count;
    const Type* types[1 + sizeof...(Parameters)];
  };
  static inline constexpr Signature signature{
      call, 1 + sizeof...(Parameters), {&Result::type, &Parameters::type...}};

  // For a function that JavaScript calls itself, with its pointer as the context.
  static inline constexpr Signature without_thunk{
      nullptr, 1 + sizeof...(Parameters), {&Result::type, &Parameters::type...}};

  static Callee of(Callable callable) {
    if constexpr (kIsPointer) {
      return {&signature, reinterpret_cast<const void*>(callable)};
    } else {
      return {&signature, new Callable(std::move(callable))};
    }
  }
};

// Whether C++ passes a T as the very wasm value that its codec carries.
template <typename T>
constexpr bool is_passed_as_wire() {
  if constexpr (std::is_arithmetic<T>::value) {
    return std::is_same<T, bool>::value || sizeof(T) == 4 || sizeof(T) == 8;
  } else if constexpr (std::is_reference<T>::value) {
    return is_registered_class<T>();
  } else {
    return std::is_void<T>::value || is_raw_pointer<T>();
  }
}

// Null unless a plain function with exactly this signature is behind the method.
template <typename Signature, typename Function, typename Class>
const void* function_behind(Function Class::* method) {
  // The second word is 0 for a method that is not virtual and needs no adjusted `this`.
  const void* words[2];
  std::memcpy(static_cast<void*>(words), &method, sizeof words);
  const bool matches = std::is_same<SignatureOf<Function Class::*, Class>, Signature>::value;
  return matches && words[1] == nullptr ? words[0] : nullptr;
}

template <typename Signature, typename... Policies>
struct Bound;

template <typename R, typename... A, typename... Policies>
struct Bound<R(A...), Policies...> {
  static_assert(!(is_raw_pointer<R>() || ... || is_raw_pointer<A>()) ||
                    has_policy<PointerPolicy, Policies...>(),
                "a raw pointer has no owner; add allow_raw_pointers() or a return_value_policy");

  template <typename Callable>
  static Callee of(Callable callable) {
    using Converting = Thunk<Callable, ResultCodec<R, Policies...>, ParameterCodec<A>...>;
    constexpr bool needs_no_thunk =
        !std::is_reference<R>::value && (is_passed_as_wire<R>() && ... && is_passed_as_wire<A>());
    if constexpr (needs_no_thunk && std::is_convertible<Callable, R (*)(A...)>::value) {
      R (*function)(A...) = callable;
      return {&Converting::without_thunk, reinterpret_cast<const void*>(function)};
    } else {
      if constexpr (needs_no_thunk && std::is_member_function_pointer<Callable>::value) {
        const void* function = function_behind<R(A...)>(callable);
        if (function != nullptr) return {&Converting::without_thunk, function};
      }
      return Converting::of(std::move(callable));
    }
  }
};

}  // namespace internal

template <typename Signature>
Signature* select_overload(Signature* function) {
  return function;
}

template <typename Signature, typename Class>
auto select_overload(Signature Class::* method) -> decltype(method) {
  return method;
}

template <typename Class, typename Result, typename... Parameters>
auto select_const(Result (Class::*method)(Parameters...) const) -> decltype(method) {
  return method;
}

template <typename Lambda>
auto optional_override(const Lambda& lambda) -> internal::SignatureOf<Lambda>* {
  return lambda;
}

template <typename Signature = internal::Deduced, typename Callable, typename... Policies>
void function(const char* name, Callable callable, Policies...) {
  using namespace internal;
  const Callee callee =
      Bound<SignatureOf<Callable, Deduced, Signature>, Policies...>::of(std::move(callable));
  __bind_function(name, callee.signature, callee.context);
}

}  // namespace emscripten

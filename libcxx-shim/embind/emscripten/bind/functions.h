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

  static Callee of(Callable callable) {
    if constexpr (kIsPointer) {
      return {&signature, reinterpret_cast<const void*>(callable)};
    } else {
      return {&signature, new Callable(std::move(callable))};
    }
  }
};

template <typename Signature, typename... Policies>
struct Bound;

template <typename R, typename... A, typename... Policies>
struct Bound<R(A...), Policies...> {
  static_assert(!(is_raw_pointer<R>() || ... || is_raw_pointer<A>()) ||
                    has_policy<PointerPolicy, Policies...>(),
                "a raw pointer has no owner; add allow_raw_pointers() or a return_value_policy");

  template <typename Callable>
  static Callee of(Callable callable) {
    return Thunk<Callable, ResultCodec<R, Policies...>, ParameterCodec<A>...>::of(
        std::move(callable));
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

// The codecs that only the code from --bind-header uses; js-glue/header/ has their other halves.
#pragma once

#include <emscripten/bind/inheritance.h>
#include <emscripten/bind/smart_pointers.h>

#include <array>
#include <functional>
#include <vector>

namespace __kiln = emscripten::internal;

namespace emscripten {
namespace internal {

// Lets `new` take a type that is spelled with `struct`.
template <typename T>
using Same = T;

// The base of a plain struct's codec: one slot for each field.
struct Fields {
  using In = const Slot*;
  using Out = Slot*;

  // A field with a default crosses as an optional does.
  static const Slot* given(const Slot& slot) { return static_cast<const Slot*>(slot.pointer); }
};

template <typename T, size_t Size>
void assign_elements(T (&target)[Size], std::array<T, Size>&& source) {
  std::move(source.begin(), source.end(), target);
}

template <typename Container>
struct IsFixed : std::false_type {};
template <typename T, size_t Size>
struct IsFixed<std::array<T, Size>> : std::true_type {};

// A vector, array or span of numbers, as a typed array.
template <typename Container>
struct Numbers {
  using Element = typename Container::value_type;
  using In = const Lent<Element>*;
  using Out = EM_VAL;

  static Container from_js(In wire) {
    if constexpr (IsFixed<Container>::value) {
      Container numbers;
      std::copy_n(wire->data, numbers.size(), numbers.begin());
      return numbers;
    } else {
      return Container(wire->data, wire->data + wire->size);
    }
  }

  template <typename Range>
  static Out to_js(const Range& numbers) {
    // std::byte is an enum.
    constexpr int code = element_code<Either<std::is_enum<Element>::value, uint8_t, Element>>();
    const size_t size = std::end(numbers) - std::begin(numbers);
    return __val_from_numbers(size > 0 ? &numbers[0] : nullptr, size, code, true);
  }
};

// The same of anything else, as an Array. On the way out, the first slot holds the length.
template <typename Container, typename Inner>
struct List {
  using In = const Lent<const Slot>*;
  using Out = Slot*;

  static Container from_js(In wire) {
    if constexpr (IsFixed<Container>::value) {
      return fill(wire->data, std::make_index_sequence<std::tuple_size<Container>::value>());
    } else {
      Container elements;
      elements.reserve(wire->size);
      for (size_t i = 0; i < wire->size; ++i) elements.push_back(from_slot<Inner>(wire->data[i]));
      return elements;
    }
  }

  template <typename Range>
  static Out to_js(Range&& elements) {
    const size_t size = std::end(elements) - std::begin(elements);
    OwnedSlots slots(size + 1);
    slots.add(size);
    for (auto&& element : elements) {
      if constexpr (std::is_copy_constructible<typename Container::value_type>::value) {
        slots.add(Inner::to_js(element));
      } else {
        slots.add(Inner::to_js(std::move(element)));
      }
    }
    return slots.release();
  }

 private:
  template <size_t... Index>
  static Container fill(const Slot* slots, std::index_sequence<Index...>) {
    return {{from_slot<Inner>(slots[Index])...}};
  }
};

template <typename Function, typename Result, typename... Parameters>
struct Callback;

// A JavaScript function, which lives as long as any copy of the std::function.
template <typename R, typename... A, typename Result, typename... Parameters>
struct Callback<std::function<R(A...)>, Result, Parameters...> {
  using In = EM_VAL;

  static std::function<R(A...)> from_js(In wire) {
    if (is_fixed(wire)) return nullptr;
    return [target = val::take_ownership(__val_copy(wire))](A... arguments) -> R {
      Slot slots[] = {{}, to_slot(Parameters::to_js(std::forward<A>(arguments)))...};
      const Loan loan{__bind_call_back(target.as_handle(), slots)};
      if constexpr (!std::is_void<R>::value) return from_slot<Result>(slots[0]);
    };
  }
};

}  // namespace internal
}  // namespace emscripten

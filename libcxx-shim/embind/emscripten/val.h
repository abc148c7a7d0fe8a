// val: any JavaScript value, held by C++.
#pragma once

#include <emscripten/bind/policies.h>

#include <array>
#include <iterator>
#include <vector>

namespace emscripten {

class val;

namespace internal {

template <typename T>
constexpr bool is_val() {
  return std::is_base_of<val, Bare<T>>::value;
}

// Arrays of char are text.
template <typename T>
using Decayed = Either<std::is_same<__decay(T), char*>::value, const char*, T>;

template <typename T, typename... Policies>
using ArgumentCodec =
    ResultCodec<Either<std::is_array<Bare<T>>::value, __decay(Decayed<T>), Decayed<T>>,
                Policies...>;

template <typename... Policies, typename T>
Argument to_argument(T&& value) {
  if constexpr (is_val<T>()) {
    return {nullptr, to_slot(value.as_handle())};
  } else if constexpr (std::is_same<Bare<T>, std::nullptr_t>::value) {
    return {nullptr, to_slot(FixedValue::Null)};
  } else {
    using Chosen = ArgumentCodec<T, Policies...>;
    return {&Chosen::type, to_slot(Chosen::to_js(std::forward<T>(value)))};
  }
}

// The arguments of a call into JavaScript. Policies may stand among them.
template <typename... Values>
class Arguments {
 public:
  explicit Arguments(Values&&... values) { (add(std::forward<Values>(values)), ...); }

  Argument items[sizeof...(Values) + 1];
  size_t count = 0;

 private:
  template <typename T>
  void add(T&& value) {
    if constexpr (!has_policy<Policy, T>()) items[count++] = to_argument(std::forward<T>(value));
  }
};

}  // namespace internal

class val {
 public:
  class iterator;

  static val undefined() { return val(internal::FixedValue::Undefined); }
  static val null() { return val(internal::FixedValue::Null); }
  static val object() { return take_ownership(internal::__val_new_object()); }
  static val array() { return take_ownership(internal::__val_new_array()); }

  template <typename Iterator, typename... Policies>
  static val array(Iterator begin, Iterator end, Policies...) {
    val result = array();
    for (size_t index = 0; begin != end; ++begin) {
      // Through the value's own type, as vector<bool> hands out proxies.
      const typename std::iterator_traits<Iterator>::value_type& element = *begin;
      result.set(index++, element, Policies()...);
    }
    return result;
  }

  template <typename T, typename Allocator, typename... Policies>
  static val array(const std::vector<T, Allocator>& elements, Policies... policies) {
    if constexpr (std::is_arithmetic<T>::value && !std::is_same<T, bool>::value) {
      return global("Array").call<val>("from", typed_memory_view(elements.size(), elements.data()));
    } else {
      return array(elements.begin(), elements.end(), policies...);
    }
  }

  static val u8string(const char* text) { return val(text); }
  static val u16string(const char16_t* text) { return val(std::u16string(text)); }

  static val global(const char* name = nullptr) {
    val scope = take_ownership(internal::__val_global());
    return name != nullptr ? scope[name] : scope;
  }

  static val module_property(const char* name) {
    return take_ownership(internal::__val_module())[name];
  }

  static val take_ownership(EM_VAL handle) {
    val result;
    result.handle_ = handle;
    return result;
  }

  val() : val(internal::FixedValue::Undefined) {}

  template <typename T, typename... Policies, typename = internal::If<!internal::is_val<T>()>>
  explicit val(T&& value, Policies...) {
    const internal::Argument argument = internal::to_argument<Policies...>(std::forward<T>(value));
    handle_ = internal::__val_from(&argument);
  }

  val(const val& other)
      : handle_(internal::is_fixed(other.handle_) ? other.handle_
                                                  : internal::__val_copy(other.handle_)) {}
  val(val&& other) noexcept : handle_(other.release_ownership()) {}

  // By value, which serves for copying and for moving.
  val& operator=(val other) & noexcept {
    std::swap(handle_, other.handle_);
    return *this;
  }

  ~val() {
    if (!internal::is_fixed(handle_)) internal::__val_drop(handle_);
  }

  EM_VAL as_handle() const { return handle_; }

  EM_VAL release_ownership() noexcept {
    EM_VAL handle = handle_;
    handle_ = internal::handle_of(internal::FixedValue::Undefined);
    return handle;
  }

  bool isUndefined() const { return is(internal::FixedValue::Undefined); }
  bool isNull() const { return is(internal::FixedValue::Null); }
  bool isTrue() const { return is(internal::FixedValue::True); }
  bool isFalse() const { return is(internal::FixedValue::False); }
  bool isNumber() const { return internal::__val_test(handle_, internal::Test::Number); }
  bool isString() const { return internal::__val_test(handle_, internal::Test::String); }
  bool isArray() const { return internal::__val_test(handle_, internal::Test::Array); }
  bool operator!() const { return internal::__val_test(handle_, internal::Test::Falsy); }

  bool equals(const val& other) const { return compare(other, Comparison::Equal); }
  bool strictlyEquals(const val& other) const { return compare(other, Comparison::StrictlyEqual); }
  bool operator==(const val& other) const { return equals(other); }
  bool operator!=(const val& other) const { return !equals(other); }
  bool operator<(const val& other) const { return compare(other, Comparison::Less); }
  bool operator<=(const val& other) const { return compare(other, Comparison::LessOrEqual); }
  bool operator>(const val& other) const { return compare(other, Comparison::Greater); }
  bool operator>=(const val& other) const { return compare(other, Comparison::GreaterOrEqual); }
  // clang-format off
  bool instanceof(const val& type) const { return compare(type, Comparison::InstanceOf); }
  // clang-format on
  bool in(const val& object) const { return compare(object, Comparison::In); }

  val typeOf() const { return take_ownership(internal::__val_typeof(handle_)); }

  bool hasOwnProperty(const char* key) const {
    return global("Object").call<bool>("hasOwn", *this, key);
  }

  template <typename Key>
  val operator[](const Key& key) const {
    const internal::Argument argument = internal::to_argument(key);
    return take_ownership(internal::__val_get(handle_, &argument));
  }

  template <typename Key, typename Value, typename... Policies>
  void set(const Key& key, Value&& value, Policies...) const {
    const internal::Argument pair[] = {
        internal::to_argument(key), internal::to_argument<Policies...>(std::forward<Value>(value))};
    internal::__val_set(handle_, pair);
  }

  template <typename Key>
  bool delete_(const Key& key) const {
    const internal::Argument argument = internal::to_argument(key);
    return internal::__val_delete(handle_, &argument);
  }

  template <typename... Values>
  val operator()(Values&&... values) const {
    const internal::Arguments<Values...> arguments(std::forward<Values>(values)...);
    return take_ownership(internal::__val_call(handle_, arguments.items, arguments.count));
  }

  template <typename... Values>
  val new_(Values&&... values) const {
    const internal::Arguments<Values...> arguments(std::forward<Values>(values)...);
    return take_ownership(internal::__val_construct(handle_, arguments.items, arguments.count));
  }

  template <typename Result, typename... Values>
  Result call(const char* name, Values&&... values) const {
    const internal::Arguments<Values...> arguments(std::forward<Values>(values)...);
    val result = take_ownership(
        internal::__val_call_method(handle_, name, arguments.items, arguments.count));
    if constexpr (std::is_same<Result, val>::value) {
      return result;
    } else {
      return result.as<Result>();
    }
  }

  template <typename T, typename... Policies>
  T as(Policies...) const {
    if constexpr (internal::is_val<T>()) {
      return T(*this);
    } else if constexpr (!std::is_void<T>::value) {
      static_assert(!is_lent_text(static_cast<internal::Bare<T>*>(nullptr)),
                    "the text would not outlive the conversion; use as<std::string>()");
      using Chosen = internal::ParameterCodec<T>;
      internal::Slot slot;
      const internal::Loan loan{internal::__val_as(handle_, &Chosen::type, &slot)};
      return internal::from_slot<Chosen>(slot);
    }
  }

  // Needs -sASYNCIFY or -sJSPI.
  val await() const { return take_ownership(internal::__val_await(handle_)); }

  [[noreturn]] void throw_() const { internal::__val_throw(handle_); }

  iterator begin() const;
  iterator end() const;

 private:
  using Comparison = internal::Comparison;

  explicit val(internal::FixedValue value) : handle_(internal::handle_of(value)) {}

  static constexpr bool is_lent_text(const void*) { return false; }
  static constexpr bool is_lent_text(const char**) { return true; }
#if __cplusplus >= 201703L
  template <typename Unit>
  static constexpr bool is_lent_text(std::basic_string_view<Unit>*) {
    return true;
  }
#endif

  bool is(internal::FixedValue value) const { return handle_ == internal::handle_of(value); }
  bool compare(const val& other, Comparison comparison) const {
    return internal::__val_compare(handle_, other.handle_, comparison);
  }

  EM_VAL handle_;
};

// Walks anything that JavaScript's `for...of` does.
class val::iterator {
 public:
  using iterator_category = std::input_iterator_tag;
  using value_type = val;
  using difference_type = std::ptrdiff_t;
  using pointer = const val*;
  using reference = const val&;

  iterator() = default;
  explicit iterator(const val& iterable)
      : source_(take_ownership(internal::__val_iterate(iterable.handle_))) {
    ++*this;
  }

  const val& operator*() const { return current_; }
  const val* operator->() const { return &current_; }
  bool operator==(const iterator& other) const { return is_done() == other.is_done(); }
  bool operator!=(const iterator& other) const { return !(*this == other); }

  iterator& operator++() {
    current_ = take_ownership(internal::__val_next(source_.handle_));
    return *this;
  }
  void operator++(int) { ++*this; }

 private:
  bool is_done() const { return current_.handle_ == nullptr; }

  val source_;
  val current_ = take_ownership(nullptr);
};

inline val::iterator val::begin() const { return iterator(*this); }
inline val::iterator val::end() const { return {}; }

// Declares a kind of val, to which register_type gives a TypeScript type.
#define EMSCRIPTEN_DECLARE_VAL_TYPE(name)                                       \
  struct name : public ::emscripten::val {                                      \
    explicit name(const ::emscripten::val& other) : ::emscripten::val(other) {} \
  }

#define EMSCRIPTEN_SYMBOL(name) static const char name##_symbol[] = #name

namespace internal {

template <typename T>
struct Codec<T, If<is_val<T>()>> {
  using In = EM_VAL;
  using Out = EM_VAL;
  static inline constexpr Type type{__bind_any_type,
                                    std::is_same<T, val>::value ? nullptr : &key_of<T>, 0};
  static T from_js(In wire) {
    return T(val::take_ownership(is_fixed(wire) ? wire : __val_copy(wire)));
  }
  static Out to_js(val value) { return value.release_ownership(); }
};

}  // namespace internal

template <typename T, typename... Policies>
std::vector<T> vecFromJSArray(const val& array, Policies... policies) {
  const auto size = array["length"].as<size_t>();
  std::vector<T> result;
  result.reserve(size);
  for (size_t index = 0; index < size; ++index) result.push_back(array[index].as<T>(policies...));
  return result;
}

// As vecFromJSArray, but in one copy and with a typed array's conversions.
template <typename T>
std::vector<T> convertJSArrayToNumberVector(const val& array) {
  std::vector<T> result(array["length"].as<size_t>());
  internal::__val_copy_numbers(array.as_handle(), result.data(), result.size(),
                               internal::element_code<T>());
  return result;
}

}  // namespace emscripten

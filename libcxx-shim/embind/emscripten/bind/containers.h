// Ready-made bindings for std::vector and std::map.
#pragma once

#include <emscripten/bind/classes.h>

#include <map>
#include <vector>

namespace emscripten {
namespace internal {

// An element or, for JavaScript, undefined. Unlike std::optional it needs no copy and no C++17.
template <typename T>
struct Found {
  const T* element;

  explicit operator bool() const { return element != nullptr; }
  const T& operator*() const { return *element; }
};

template <typename T>
struct Codec<Found<T>> : Maybe<Found<T>, Codec<T>> {};

template <typename Vector>
struct VectorAccess {
  using T = typename Vector::value_type;

  static size_t size(const Vector& vector) { return vector.size(); }
  static void push_back(Vector& vector, const T& value) { vector.push_back(value); }
  static void resize(Vector& vector, size_t size, const T& value) { vector.resize(size, value); }

  static Found<T> get(const Vector& vector, size_t index) {
    if (index >= vector.size()) return {nullptr};
    if constexpr (std::is_same<T, bool>::value) {
      static constexpr bool kValues[] = {false, true};
      return {&kValues[vector[index] ? 1 : 0]};
    } else {
      return {std::addressof(vector[index])};
    }
  }

  static bool set(Vector& vector, size_t index, const T& value) {
    vector.at(index) = value;
    return true;
  }
};

template <typename Map>
struct MapAccess {
  using K = typename Map::key_type;
  using V = typename Map::mapped_type;

  static size_t size(const Map& map) { return map.size(); }

  static Found<V> get(const Map& map, const K& key) {
    const auto entry = map.find(key);
    return {entry == map.end() ? nullptr : std::addressof(entry->second)};
  }

  static void set(Map& map, const K& key, const V& value) {
    const auto inserted = map.emplace(key, value);
    if (!inserted.second) inserted.first->second = value;
  }

  static std::vector<K> keys(const Map& map) {
    std::vector<K> keys;
    keys.reserve(map.size());
    for (const auto& entry : map) keys.push_back(entry.first);
    return keys;
  }
};

}  // namespace internal

template <typename T, typename Allocator = std::allocator<T>>
class_<std::vector<T, Allocator>> register_vector(const char* name) {
  using Vector = std::vector<T, Allocator>;
  using Access = internal::VectorAccess<Vector>;
  return class_<Vector>(name)
      .template constructor<>()
      .function("size", &Access::size)
      .function("get", &Access::get)
      .function("set", &Access::set, allow_raw_pointers())
      .function("push_back", &Access::push_back, allow_raw_pointers())
      .function("resize", &Access::resize, allow_raw_pointers())
      .template iterable<T>("size", "get");
}

template <typename K, typename V, typename Compare = std::less<K>,
          typename Allocator = std::allocator<std::pair<const K, V>>>
class_<std::map<K, V, Compare, Allocator>> register_map(const char* name) {
  using Map = std::map<K, V, Compare, Allocator>;
  using Access = internal::MapAccess<Map>;
  return class_<Map>(name)
      .template constructor<>()
      .function("size", &Access::size)
      .function("get", &Access::get, allow_raw_pointers())
      .function("set", &Access::set, allow_raw_pointers())
      .function("keys", &Access::keys);
}

// std::optional crosses without being registered.
template <typename T>
void register_optional() {}

}  // namespace emscripten

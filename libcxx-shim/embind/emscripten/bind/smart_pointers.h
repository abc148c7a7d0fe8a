// Smart pointers, which JavaScript holds as a copy on the heap.
#pragma once

#include <emscripten/val.h>

namespace emscripten {

// How a smart pointer is made for an object that JavaScript holds by another kind of pointer.
enum class sharing_policy { NONE, INTRUSIVE, BY_EMVAL };

template <typename Pointer>
struct default_smart_ptr_trait {
  static sharing_policy get_sharing_policy() { return sharing_policy::NONE; }
  static void* share(void*) { return nullptr; }
  static Pointer* construct_null() { return new Pointer; }
};

// Specialise this for a smart pointer without `element_type` and `get`.
template <typename Pointer>
struct smart_ptr_trait : default_smart_ptr_trait<Pointer> {
  using element_type = typename Pointer::element_type;
  static element_type* get(const Pointer& pointer) { return pointer.get(); }
};

template <typename T>
struct smart_ptr_trait<std::shared_ptr<T>> : default_smart_ptr_trait<std::shared_ptr<T>> {
  using PointerType = std::shared_ptr<T>;
  using element_type = T;

  static T* get(const PointerType& pointer) { return pointer.get(); }
  static sharing_policy get_sharing_policy() { return sharing_policy::BY_EMVAL; }

  // `release` is a function, to be called when C++ has done with the object.
  static PointerType* share(T* object, EM_VAL release) {
    return new PointerType(object, Releaser{val::take_ownership(release)});
  }

 private:
  struct Releaser {
    val release;
    void operator()(const void*) {
      release();
      // A weak_ptr keeps the deleter alive.
      release = val();
    }
  };
};

namespace internal {

template <typename Pointer>
struct IsSharedPointer : std::false_type {};
template <typename T>
struct IsSharedPointer<std::shared_ptr<T>> : std::true_type {};

template <typename Pointer>
struct SmartPointer {
  using Trait = smart_ptr_trait<Pointer>;
  using Element = typename Trait::element_type;

  static Element* get(const Pointer* pointer) { return Trait::get(*pointer); }

  // Makes a pointer to `object`, or returns null if the trait cannot. `sibling` is any shared_ptr
  // that owns the object; without one, calling `keep` keeps it alive until the result is called.
  static void* share(Element* object, const std::shared_ptr<void>* sibling, EM_VAL keep) {
    if (object == nullptr) return Trait::construct_null();
    if constexpr (IsSharedPointer<Pointer>::value) {
      if (sibling != nullptr) return new Pointer(*sibling, object);
    }
    if (Trait::get_sharing_policy() == sharing_policy::NONE) return nullptr;
    return share_by_trait<Trait>(object, keep, 0);
  }

  static void bind() {
    __bind_smart_pointer(&key_of<Pointer>, &key_of<Bare<Element>>, std::is_const<Element>::value,
                         IsSharedPointer<Pointer>::value, erase(get), erase(share),
                         erase(raw_destructor<Pointer>));
  }

 private:
  template <typename T>
  static auto share_by_trait(Element* object, EM_VAL keep, int)
      -> decltype(static_cast<void*>(T::share(object, keep))) {
    return T::share(object, __val_call(keep, nullptr, 0));
  }
  template <typename T>
  static void* share_by_trait(Element* object, EM_VAL, long) {
    return T::share(const_cast<Bare<Element>*>(object));
  }
};

}  // namespace internal
}  // namespace emscripten

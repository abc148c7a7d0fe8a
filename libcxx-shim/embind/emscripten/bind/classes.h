// Classes, whose objects JavaScript holds by handles.
#pragma once

#include <emscripten/bind/accessors.h>
#include <emscripten/bind/inheritance.h>
#include <emscripten/bind/smart_pointers.h>

namespace emscripten {

template <typename Class>
struct base {
  using class_type = Class;
};

// Names the parameters of a wrapper's constructor, for allow_subclass.
template <typename... Parameters>
struct constructor {};

// The base of a class that forwards virtual methods to a JavaScript object.
template <typename Class>
class wrapper : public Class {
 public:
  using class_type = Class;

  template <typename... Values>
  explicit wrapper(val&& object, Values&&... values)
      : Class(std::forward<Values>(values)...), object_(std::move(object)) {}

  // NOLINTNEXTLINE(modernize-use-override): the base's destructor need not be virtual.
  ~wrapper() { internal::__bind_wrapper_destroyed(object_.as_handle()); }

  template <typename Result, typename... Values>
  Result call(const char* name, Values&&... values) const {
    return object_.call<Result>(name, std::forward<Values>(values)...);
  }

 private:
  val object_;
};

#define EMSCRIPTEN_WRAPPER(name)                       \
  template <typename... Values>                        \
  name(::emscripten::val&& object, Values&&... values) \
      : name::wrapper(std::move(object), std::forward<Values>(values)...) {}

namespace internal {

template <typename Class, typename... Parameters>
Class* construct(Parameters... arguments) {
  return new Class(std::forward<Parameters>(arguments)...);
}

template <typename Pointer, typename Wrapper, typename... Parameters>
Pointer construct_wrapper(val object, Parameters... arguments) {
  return Pointer(new Wrapper(std::move(object), std::forward<Parameters>(arguments)...));
}

// A method's first parameter may be a pointer without a policy.
template <typename Signature, typename... Policies>
struct BoundMethod : Bound<Signature, Policies...> {};

template <typename R, typename Self, typename... A, typename... Policies>
struct BoundMethod<R(Self*, A...), Policies...>
    : Bound<R(Self*, A...), allow_raw_pointers, Policies...> {
  static_assert(sizeof(Bound<R(A...), Policies...>) > 0, "checks the other parameters");
};

}  // namespace internal

template <typename Class, typename Base = base<void>>
class class_ {
  using Deduced = internal::Deduced;
  using Callee = internal::Callee;
  using MethodKind = internal::MethodKind;

  template <typename T>
  using IfNoPolicy = internal::If<!internal::has_policy<internal::Policy, T>()>;
  template <typename... T>
  using IfPolicies = internal::If<(internal::has_policy<internal::Policy, T>() && ...)>;
  template <typename T>
  using IfNoData = internal::If<!std::is_member_object_pointer<T>::value>;

 public:
  using class_type = Class;
  using base_specifier = Base;

  explicit class_(const char* name) {
    using namespace internal;
    using Parent = typename Base::class_type;
    if constexpr (std::is_void<Parent>::value) {
      __bind_class(key(), name, erase(raw_destructor<Class>), nullptr, nullptr);
    } else {
      static_assert(std::is_base_of<Parent, Class>::value && !std::is_same<Parent, Class>::value,
                    "base<> has to name a base of the class");
      __bind_class(key(), name, erase(raw_destructor<Class>), &key_of<Parent>,
                   erase(upcast<Class, Parent>));
    }
#ifdef __cpp_rtti
    if constexpr (std::is_polymorphic<Class>::value) {
      __bind_polymorphism(key(), static_type<Class>(), erase(dynamic_type<Class>),
                          erase(whole_object<Class>));
    }
#endif
  }

  template <typename... Parameters, typename... Policies, typename = IfPolicies<Policies...>>
  const class_& constructor(Policies... policies) const {
    return constructor(&internal::construct<Class, Parameters...>, policies...);
  }

  // With a factory, which returns the object, a pointer or a smart pointer.
  template <typename Signature = Deduced, typename Factory, typename... Policies,
            typename = IfNoPolicy<Factory>>
  const class_& constructor(Factory factory, Policies...) const {
    using namespace internal;
    const Callee callee =
        Bound<SignatureOf<Factory, Class, Signature>, allow_raw_pointers>::of(std::move(factory));
    __bind_constructor(key(), callee.signature, callee.context);
    return *this;
  }

  template <typename Pointer>
  const class_& smart_ptr(const char* /*name*/) const {
    using Smart = internal::SmartPointer<Pointer>;
    static_assert(std::is_same<internal::Bare<typename Smart::Element>, Class>::value,
                  "the smart pointer has to point at this class");
    Smart::bind();
    return *this;
  }

  template <typename Pointer, typename... Parameters, typename... Policies>
  const class_& smart_ptr_constructor(const char* name, Pointer (*factory)(Parameters...),
                                      Policies...) const {
    return smart_ptr<Pointer>(name).constructor(factory);
  }

  template <typename Signature = Deduced, typename Callable, typename... Policies>
  const class_& function(const char* name, Callable callable, Policies...) const {
    using namespace internal;
    return add_method(
        name,
        has_policy<pure_virtual, Policies...>() ? MethodKind::PureVirtual : MethodKind::Instance,
        BoundMethod<SignatureOf<Callable, Class, Signature>, Policies...>::of(std::move(callable)));
  }

  template <typename Signature = Deduced, typename Callable, typename... Policies>
  const class_& class_function(const char* name, Callable callable, Policies...) const {
    using namespace internal;
    return add_method(
        name, MethodKind::Static,
        Bound<SignatureOf<Callable, Class, Signature>, Policies...>::of(std::move(callable)));
  }

  template <typename Member, typename Owner, typename... Policies,
            typename = internal::If<!std::is_function<Member>::value>>
  const class_& property(const char* name, Member Owner::* member, Policies...) const {
    using namespace internal;
    using Access = MemberAccess<Class, Member, Owner>;
    using Value = typename Access::Value;
    Callee setter{};
    if constexpr (std::is_copy_assignable<Value>::value) {
      setter = Bound<void(Class&, const Value&), Policies...>::of(Access{member});
    }
    return add_property(name, false, Bound<Value&(const Class&), Policies...>::of(Access{member}),
                        setter);
  }

  template <typename Value = Deduced, typename Getter, typename... Policies,
            typename = IfNoData<Getter>, typename = IfPolicies<Policies...>>
  const class_& property(const char* name, Getter getter, Policies...) const {
    return add_property(name, false, bind_getter<Value, Policies...>(std::move(getter)), {});
  }

  template <typename Value = Deduced, typename Getter, typename Setter, typename... Policies,
            typename = IfNoPolicy<Setter>>
  const class_& property(const char* name, Getter getter, Setter setter, Policies...) const {
    using namespace internal;
    using Signature = WithoutResult<SetterSignature<Setter, Class, Value>>;
    return add_property(name, false, bind_getter<Value, Policies...>(std::move(getter)),
                        BoundMethod<Signature, Policies...>::of(std::move(setter)));
  }

  template <typename Value, typename... Policies>
  const class_& class_property(const char* name, Value* variable, Policies...) const {
    using namespace internal;
    const VariableAccess<Value> access{variable};
    Callee setter{};
    if constexpr (std::is_copy_assignable<Value>::value) {
      setter = Bound<void(const Value&), Policies...>::of(access);
    }
    return add_property(name, true, Bound<Value&(), Policies...>::of(access), setter);
  }

  // Lets `for...of` walk an object through two methods that are bound under these names.
  template <typename Element>
  const class_& iterable(const char* size, const char* get) const {
    internal::__bind_iterable(key(), size, get, &internal::Codec<Element>::type);
    return *this;
  }

  // Adds `extend` and `implement`, by which JavaScript overrides virtual methods.
  template <typename Wrapper, typename... Parameters, typename... Policies>
  const class_& allow_subclass(const char* name, emscripten::constructor<Parameters...> = {},
                               Policies...) const {
    class_<Wrapper, base<Class>>{name};
    return add_subclassing<Wrapper*, Wrapper, Parameters...>();
  }

  template <typename Wrapper, typename Pointer, typename... Parameters, typename... Policies>
  const class_& allow_subclass(const char* name, const char* pointer_name,
                               emscripten::constructor<Parameters...> = {}, Policies...) const {
    class_<Wrapper, base<Class>>(name).template smart_ptr<Pointer>(pointer_name);
    return add_subclassing<Pointer, Wrapper, Parameters...>();
  }

 private:
  static const internal::Key* key() { return &internal::key_of<Class>; }

  template <typename Value, typename... Policies, typename Getter>
  static Callee bind_getter(Getter getter) {
    using namespace internal;
    return BoundMethod<GetterSignature<Getter, Class, Value>, Policies...>::of(std::move(getter));
  }

  const class_& add_method(const char* name, MethodKind kind, Callee callee) const {
    internal::__bind_method(key(), name, kind, callee.signature, callee.context);
    return *this;
  }

  const class_& add_property(const char* name, bool is_static, Callee get, Callee set) const {
    internal::__bind_property(key(), name, is_static, get.signature, get.context, set.signature,
                              set.context);
    return *this;
  }

  template <typename Pointer, typename Wrapper, typename... Parameters>
  const class_& add_subclassing() const {
    class_function("implement", &internal::construct_wrapper<Pointer, Wrapper, Parameters...>,
                   allow_raw_pointers(), nonnull<ret_val>());
    internal::__bind_subclassing(key(), &internal::key_of<Wrapper>);
    return *this;
  }
};

}  // namespace emscripten

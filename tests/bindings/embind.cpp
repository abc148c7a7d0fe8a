// Every feature of embind and val; embind-checks.js has the expectations.
#include <emscripten/bind.h>
#include <unistd.h>

#include <cstdio>
#include <stdexcept>

using namespace emscripten;

namespace {

int alive = 0;

struct Tracked {
  Tracked() { ++alive; }
  Tracked(const Tracked&) { ++alive; }
  Tracked& operator=(const Tracked&) = default;
  ~Tracked() { --alive; }
};

template <typename T>
T same(T value) {  // NOLINT(performance-unnecessary-value-param)
  return value;
}

int sum(int a) { return a; }
int sum(int a, int b) noexcept { return a + b; }

struct Unbound {};

EMSCRIPTEN_BINDINGS(functions) {
  function("alive", optional_override([] { return alive; }));
  function("heapEnd", +[] { return reinterpret_cast<uintptr_t>(sbrk(0)); });
  function("print", +[](int number) { std::printf("%d\n", number); });
  function("boolean", &same<bool>);
  function("int8", &same<signed char>);
  function("uint16", &same<unsigned short>);
  function("uint32", &same<unsigned>);
  function("int64", &same<int64_t>);
  function("uint64", &same<uint64_t>);
  function("single", &same<float>);
  // NOLINTNEXTLINE(bugprone-return-const-ref-from-parameter): it has to be read in time.
  function("text", +[](const std::string& text) -> const std::string& { return text; });
  function("byteCount", +[](const std::string& text) { return text.size(); });
  function("wide", &same<std::wstring>);
  function("utf16", &same<std::u16string>);
  function("sum", select_overload<int(int)>(&sum));
  function("sum", select_overload<int(int, int)>(&sum));
  function(
      "eight", +[](int a, int b, int c, int d, int e, int f, int g, const std::string& h) {
        return std::to_string(a + b + c + d + e + f + g) + h;
      });
  function("maybe", &same<std::optional<std::string>>);
  function("maybeBig", &same<std::optional<int64_t>>);
  register_optional<std::string>();
  register_optional<int64_t>();
  function(
      "fail", +[](const std::string& why) {
        const Tracked local;
        throw std::out_of_range(why);
      });
  function(
      "failPlainly", +[](int code) {
        const volatile int frame[16] = {code};
        throw std::out_of_range(std::to_string(frame[0]));
      });
  function("unbound", +[](Unbound) {});
}

enum OldStyle { OLD_ONE, OLD_TWO = -2 };
enum class Size : unsigned { Small, Huge = 0xf0000000 };

struct Point {
  float x, y;
};

struct Person {
  std::string name;
  Point place;
  int scores[2];
  std::optional<std::string> title;
  Size size;
  Tracked tracked;

  int age() const { return age_; }
  void set_age(int age) { age_ = age; }
  int age_;
};

EMSCRIPTEN_BINDINGS(values) {
  // Each comes before the types that it needs.
  function("person", &same<Person>);
  constant("ORIGIN", Point{1, 2});
  value_object<Person>("Person")
      .field("name", &Person::name)
      .field("place", &Person::place)
      .field("scores", &Person::scores)
      .field("title", &Person::title)
      .field("size", &Person::size)
      .field("age", &Person::age, &Person::set_age);
  value_array<Point>("Point").element(&Point::x).element(&Point::y);
  value_array<std::array<int, 2>>("Pair")
      .element(emscripten::index<0>())
      .element(emscripten::index<1>());
  enum_<OldStyle>("OldStyle").value("ONE", OLD_ONE).value("TWO", OLD_TWO);
  enum_<Size>("Size").value("Small", Size::Small).value("Huge", Size::Huge);
  function("oldStyle", &same<OldStyle>);
  constant("ANSWER", 42);
  constant("GREETING", std::string("héllo"));
  constant("BIGGEST", Size::Huge);
}

struct Counter : Tracked {
  Counter() = default;
  explicit Counter(int start) : count(start) {}
  int add(int step) { return count += step; }
  int get() const { return count; }
  Counter& set(int value) {
    count = value;
    return *this;
  }

  int count = 0;
  static inline std::string label;
};

struct Holder {
  Counter counter;
  const int fixed = 7;
};

struct Padding {
  virtual ~Padding() = default;
  int padding[3]{};
};

struct Animal : Tracked {
  virtual ~Animal() = default;
  virtual std::string sound() const { return "..."; }
  int count_legs() const { return legs; }
  int legs = 4;
};

struct Dog : Padding, Animal {
  std::string sound() const override { return "woof"; }
  int tricks = 3;
};

EMSCRIPTEN_BINDINGS(classes) {
  class_<Counter>("Counter")
      .constructor<>()
      .constructor<int>()
      .constructor(
          +[](int a, int b) { return new Counter(a * b); }, allow_raw_pointers())
      .function("add(step)", &Counter::add)
      .function("get", &Counter::get)
      .function(
          "doubled", +[](const Counter& self) { return 2 * self.count; })
      .function("plus", std::function<int(Counter&, int)>(
                            [](Counter& self, int n) { return self.count + n; }))
      .property("count", &Counter::count)
      .property("value", &Counter::get, &Counter::set)
      .class_property("label", &Counter::label)
      .class_function("of", +[](int start) { return Counter(start); });
  class_<Holder>("Holder")
      .constructor<>()
      .property("fixed", &Holder::fixed)
      .property("copy", &Holder::counter)
      .property("counter", &Holder::counter, return_value_policy::reference())
      .function(
          "constant", +[](Holder& self) -> const Counter* { return &self.counter; },
          return_value_policy::reference());
  function("makeCounter", +[] { return new Counter(9); }, return_value_policy::take_ownership());
  function("uniqueCounter", +[](int start) { return std::make_unique<Counter>(start); });
  function(
      "consume",
      +[](std::unique_ptr<Counter> counter, const std::string&) { return counter->count; });
  function(
      "countOf", +[](const Counter* counter) { return counter ? counter->count : -1; },
      allow_raw_pointer<arg<0>>());

  class_<Dog, base<Animal>>("Dog")
      .smart_ptr_constructor("DogPointer", &std::make_shared<Dog>)
      .function("countLegs", &Dog::count_legs)
      .property("tricks", &Dog::tricks);
  class_<Animal>("Animal")
      .smart_ptr<std::shared_ptr<Animal>>("AnimalPointer")
      .function("sound", &Animal::sound)
      .property("legs", &Animal::legs);
  function("adopt", +[]() -> Animal* { return new Dog; }, allow_raw_pointers());
  function("legsOf", +[](const Animal& animal) { return animal.legs; });
}

std::shared_ptr<Animal> kept;

struct Listener : Tracked {
  explicit Listener(int id) : id(id) {}
  virtual ~Listener() = default;
  virtual std::string hear(const std::string& word) = 0;
  virtual int volume() const { return 1; }
  int id;
};

struct ListenerWrapper : wrapper<Listener> {
  EMSCRIPTEN_WRAPPER(ListenerWrapper);
  std::string hear(const std::string& word) override { return call<std::string>("hear", word); }
  int volume() const override { return call<int>("volume"); }
};

std::shared_ptr<Listener> listener;

// A smart pointer whose count is in the object.
template <typename T>
class Ref {
 public:
  using element_type = T;
  explicit Ref(T* object = nullptr) : object_(object) {
    if (object_) ++object_->references;
  }
  Ref(const Ref& other) : Ref(other.object_) {}
  ~Ref() {
    if (object_ && --object_->references == 0) delete object_;
  }
  T* get() const { return object_; }

 private:
  T* object_;
};

struct Node : Tracked {
  int references = 0;
};

EMSCRIPTEN_BINDINGS(pointers) {
  function("keep", +[](std::shared_ptr<Animal> animal) { kept = std::move(animal); });
  function("kept", +[] { return kept; });
  class_<Listener>("Listener")
      .smart_ptr<std::shared_ptr<Listener>>("ListenerPointer")
      .function("hear", &Listener::hear, pure_virtual())
      .function("volume",
                optional_override([](const Listener& self) { return self.Listener::volume(); }))
      .property("id", &Listener::id)
      .allow_subclass<ListenerWrapper, std::shared_ptr<ListenerWrapper>>(
          "ListenerWrapper", "ListenerWrapperPointer", constructor<int>());
  function("listen", +[](std::shared_ptr<Listener> next) { listener = std::move(next); });
  function("listener", +[] { return listener; });
  function(
      "say", +[](const std::string& word) {
        return listener->hear(word) + std::to_string(listener->volume());
      });
  class_<Node>("Node")
      .smart_ptr_constructor(
          "NodeRef", +[] { return Ref<Node>(new Node); })
      .property("references", &Node::references);
  function("node", &same<Ref<Node>>);
}

EMSCRIPTEN_BINDINGS(containers) {
  register_vector<int>("vector<int>");
  register_vector<std::string>("Strings");
  register_vector<Counter>("Counters");
  register_map<int, std::string>("Names");
  function("range", +[](int size) { return std::vector<int>(size, 1); });
}

EMSCRIPTEN_DECLARE_VAL_TYPE(Callback);

val facts(const val& value) {
  val result = val::array();
  for (const bool fact : {value.isNull(), value.isUndefined(), value.isTrue(), value.isNumber(),
                          value.isString(), value.isArray(), !value, value == val(1),
                          value.strictlyEquals(val(1)), value < val(2), value >= val(2)}) {
    result.call<void>("push", +fact);
  }
  return val(result.call<std::string>("join", std::string()) + " " +
             value.typeOf().as<std::string>());
}

val build() {
  val object = val::object();
  object.set("text", "é");
  object.set(std::string("big"), int64_t{1} << 40);
  object.set(1, 2.5);
  object.set("gone", true);
  object.delete_("gone");
  object.set("has", object.hasOwnProperty("text") && val("big").in(object));
  const val date = val::global("Date").new_(86400000);
  object.set("day", date.call<int>("getUTCDate"));
  object.set("isDate", date.instanceof(val::global("Date")));
  object.set("numbers", val::array(std::vector<int>{1, 2}));
  object.set("points", val::array(std::vector<Point>{{1, 2}}));
  object.set("answer", val::module_property("ANSWER"));
  return object;
}

float samples[] = {1, 2, 3};

EMSCRIPTEN_BINDINGS(vals) {
  function("any", &same<val>);
  function("facts", &facts);
  function("build", &build);
  register_type<Callback>("(text: string, n: number) => string");
  function(
      "callBack", +[](const Callback& callback) {
        const Tracked local;
        return callback(std::string("a"), 2).as<std::string>();
      });
  function("countIn", +[](const val& counter) { return counter.as<Counter&>().count; });
  function("raise", +[](const val& error) { error.throw_(); });
  function("samples", +[] { return val(typed_memory_view(3, samples)); });
  function(
      "total", +[](const val& iterable) {
        double total = 0;
        for (const val& item : iterable) total += item.as<double>();
        return total;
      });
  function("last", +[](const val& array) { return vecFromJSArray<std::string>(array).back(); });
  function(
      "lastNumber",
      +[](const val& array) { return convertJSArrayToNumberVector<double>(array).back(); });
}

}  // namespace

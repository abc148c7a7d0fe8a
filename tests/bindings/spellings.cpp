// The less common ways to write a binding, all used from C++ through val.
#include <emscripten.h>
#include <emscripten/bind.h>

#include <cstdio>

using namespace emscripten;

namespace {

enum class Colour { Red, Green };
enum class Level { Low = 1, High = 5 };

struct Box {
  explicit Box(int size) : size(size) {}
  int get() noexcept { return -size; }
  int get() const noexcept { return size; }
  int size;
};

struct Doubler {
  template <typename T>
  int operator()(const T& box) const {
    return 2 * box.size;
  }
};

class Pooled {
 public:
  static Pooled* make() { return new Pooled; }
  void release() {
    std::puts("released");
    delete this;
  }

 private:
  ~Pooled() = default;
};

struct Job {
  virtual ~Job() = default;
  virtual int run(Box* box) = 0;
};

struct JobWrapper : wrapper<Job> {
  EMSCRIPTEN_WRAPPER(JobWrapper);
  int run(Box* box) override { return call<int>("run", box); }
};

const uint8_t kBytes[] = {7, 8};
memory_view<uint8_t> bytes() { return typed_memory_view(2, kBytes); }

void log(const val& value) { val::global("console").call<void>("log", value); }

}  // namespace

template <>
void emscripten::internal::raw_destructor<Pooled>(Pooled* object) {
  object->release();
}

// clang-format off
EM_JS(EM_VAL, make_job, (EM_VAL factor), {
  const run = (box) => box.size * Emval.toValue(factor);
  return Emval.toHandle(Module.Job.implement({run}));
});
// clang-format on

EMSCRIPTEN_BINDINGS(spellings) {
  enum_<Colour>("Colour", enum_value_type::string).value("Green", Colour::Green);
  enum_<Level>("Level", enum_value_type::number).value("High", Level::High);
  class_<Box>("Box")
      .smart_ptr<std::shared_ptr<Box>>("BoxPointer")
      .constructor(&std::make_shared<Box, int>)
      .property("size", select_const(&Box::get))
      .property<int>("doubled", Doubler())
      .function<int(const Box&)>("twice", Doubler())
      .function("negated", select_overload<int()>(&Box::get))
      .function("byPointer", [](const Box* box, char more) { return box->size + more; });
  class_<Pooled>("Pooled").constructor(&Pooled::make, allow_raw_pointers());
  class_<Job>("Job").allow_subclass<JobWrapper>("JobWrapper");
  register_vector<bool>("Flags");
  register_vector<Box*>("Boxes");
  register_vector<val>("Values");
  register_map<std::string, std::shared_ptr<Box>>("BoxMap");
  constant("TEXT", "literal");
  function("bytes", &bytes);
}

int main() {
  const val box = val::module_property("Box").new_(3);
  std::printf("%d %d\n", box["size"].as<int>(), box["doubled"].as<int>());
  log(val::array(std::vector<val>{box.call<val>("twice"), box.call<val>("negated"),
                                  box.call<val>("byPointer", 1), val(Colour::Green),
                                  val(Level::High), val::module_property("TEXT")}));
  std::printf("%d\n", val("Green").as<Colour>() == Colour::Green);
  log(val::module_property("bytes")()[1]);
  log(val(std::vector<bool>{true}).call<val>("get", 0));
  val::module_property("Pooled").new_().call<void>("delete");

  const val factor(10);
  Job* job = val::take_ownership(make_job(factor.as_handle())).as<Job*>(allow_raw_pointers());
  log(val(job->run(box.as<std::shared_ptr<Box>>().get())));
  delete job;
}

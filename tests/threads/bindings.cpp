// embind in a program with threads.
#include <emscripten/bind.h>
#include <emscripten/val.h>

#include <future>
#include <numeric>
#include <string>
#include <vector>

namespace {

using emscripten::val;

// Long enough to make the memory grow, and to need the host's codecs.
std::string repeat_on_thread(const std::string& text) {
  return std::async(std::launch::async,
                    [&] {
                      const std::vector<char> ballast(40 << 20, '!');
                      std::string result;
                      for (int i = 0; i < 20; ++i) result += text;
                      return result + ballast.back();
                    })
      .get();
}

class Job {
 public:
  // The thread calls JavaScript, and owns the last copy of the value.
  Job(const val& numbers, val report)
      : sum_(std::async(std::launch::async,
                        [numbers = emscripten::convertJSArrayToNumberVector<int>(numbers),
                         report = std::move(report)] {
                          report(std::u16string(30, u'é'),
                                 emscripten::typed_memory_view(numbers.size(), numbers.data()));
                          return std::reduce(numbers.begin(), numbers.end()) +
                                 val::global("Math").call<int>("abs", -100);
                        })) {}
  int sum() { return sum_.get(); }

 private:
  std::future<int> sum_;
};

}  // namespace

EMSCRIPTEN_BINDINGS(threads) {
  emscripten::function("repeatOnThread", repeat_on_thread);
  emscripten::class_<Job>("Job").constructor<val, val>().function("sum", &Job::sum);
}

import assert from "node:assert/strict";
import test from "node:test";
import { runInBrowser } from "./support/browser.js";
import { program } from "./support/programs.js";

for (const flags of ["-O0", "-O2 -flto"]) {
  test(`exceptions unwind, match by base, nest and travel, ${flags}`, async (t) => {
    const p = program(t, "cpp", "cstdio exception stdexcept typeinfo vector", `
      struct Noisy { ~Noisy() { std::printf("unwound:%d ", std::uncaught_exceptions()); } };
      struct Base { virtual ~Base() = default; int value = 7; };
      struct Left : virtual Base {};
      struct alignas(16) Diamond : std::exception, Left {};
      int main() {
        std::exception_ptr saved;
        try {
          try { Noisy noisy; (void)std::vector<int>().at(1); }
          catch (const std::logic_error&) { std::throw_with_nested(Diamond()); }
        } catch (const Base& base) {
          std::printf("%d %d ", base.value, (int)((size_t)dynamic_cast<const Diamond*>(&base) % 16));
          saved = dynamic_cast<const std::nested_exception&>(base).nested_ptr();
        }
        try { std::rethrow_exception(saved); }
        catch (const std::exception& error) { std::puts(typeid(error).name()); }
      }`, flags);
    const expected = "unwound:1 7 0 St12out_of_range";
    assert.equal(p.output("a.js"), `${expected}\n`);
    assert.deepEqual((await runInBrowser(p, "a.js")).stdout, [expected]);
  });
}

test("std::bad_alloc is thrown even when not a byte is left", (t) => {
  const p = program(t, "cpp", "cstdio new", `
    int main() {
      for (int round = 0; round < 20; round++) {
        try { for (;;) (void)new char; }
        catch (const std::bad_alloc& error) { if (round == 19) std::puts(error.what()); }
      }
    }`, "-sMAXIMUM_MEMORY=32MB");
  assert.equal(p.output("a.js"), "std::bad_alloc\n");
});

/** Thrown expressions, with how their types are spelled where that differs from the demangler. */
const THROWN = [
  ["42"],
  [`"text"`, "char const*: text"],
  ["1ULL"],
  ["Hidden()"],
  ["app::Error::Inner()"],
  [`std::string("s")`],
  ["std::map<app::Error*, std::pair<const app::Error*, app::Error*>>()"],
  ["std::array<std::vector<double>, 3>()"],
  ["app::Box<app::Box<char>>::Lid<app::Box<bool>>()"],
  ["&std::terminate", "PDoFvvE"],
];

test("an uncaught exception is reported with its type and what()", (t) => {
  const p = program(t, "cpp", "array cstdio cstdlib cxxabi.h map stdexcept string vector", `
    namespace { struct Hidden {}; }
    namespace app {
      struct Error { struct Inner {}; };
      template <class> struct Box { template <class> struct Lid {}; };
    }
    template <class T> void show_and_throw(T value) {
      std::printf("%s", abi::__cxa_demangle(typeid(T).name(), nullptr, nullptr, nullptr));
      throw value;
    }
    static void promise() noexcept { show_and_throw(std::logic_error("100%s")); }
    int main(int, char** argv) {
      switch (std::atoi(argv[1])) {
        ${THROWN.map(([value], i) => `case ${i}: show_and_throw(${value});`).join("\n")}
        case 100: throw std::runtime_error("disk is füll");
        case 101: promise(); break;
        case 102: std::set_terminate([] { std::exit(9); }); throw 1;
      }
    }`, "-w");
  THROWN.forEach(([value, spelling], i) => {
    const { status, stdout, stderr } = p.node(`a.js ${i}`);
    assert.notEqual(status, 0);
    assert.equal(/uncaught exception of type (.*?)\)?$/m.exec(stderr)?.[1], spelling ?? stdout, value);
  });
  assert.match(p.node("a.js 100").stderr, /exception of type std::runtime_error: disk is füll/);
  assert.match(p.node("a.js 101").stderr, /exception of type std::logic_error: 100%s/);
  assert.equal(p.node("a.js 102").status, 9);
});

test("code built without exceptions reports what it would have thrown", (t) => {
  const p = program(t, "cpp", "vector", "int main() { return std::vector<int>().at(0); }", "-fno-exceptions");
  assert.match(p.node("a.js").stderr, /out_of_range.*vector/);
});

test("thread_local objects are destroyed before static ones, each in reverse", (t) => {
  const p = program(t, "cpp", "cstdio", `
    struct Named { const char* name; ~Named() { std::printf("%s ", name); } };
    Named first{"first"};
    int main() {
      thread_local Named local{"thread"};
      static Named second{"second"};
    }`);
  assert.equal(p.output("a.js"), "thread second first ");
});

for (const standard of ["c++98", "c++17", "c++23"]) {
  test(`legacy C++ builds with -std=${standard}`, (t) => {
    const p = program(t, "cpp", "algorithm cstdio functional memory numeric string", `
      struct IsOdd : std::unary_function<int, bool> { bool operator()(int n) const { return n % 2; } };
      int main() {
        int cards[] = {1, 2, 3, 4, 5};
        std::random_shuffle(cards, cards + 5);
        #pragma GCC diagnostic ignored "-Wdeprecated-declarations"
        std::auto_ptr<int> sum(new int(std::accumulate(cards, cards + 5, 0)));
        const unsigned char raw[] = {200, 1, 0};
        std::basic_string<unsigned char> bytes = raw;
        std::printf("%d %d %d %d %d\\n", *sum,
                    (int)std::count_if(cards, cards + 5, std::bind1st(std::less<int>(), 3)),
                    (int)std::count_if(cards, cards + 5, std::not1(IsOdd())),
                    (int)(bytes + bytes).rfind(200), bytes > bytes.substr(1));
      }`, `-std=${standard}`);
    assert.equal(p.output("a.js"), "15 2 2 2 1\n");
  });
}

test("std::random_shuffle draws no warning, and an array's iterator is a pointer", (t) => {
  const p = program(t, "cpp", "algorithm array", `
    int main() {
      std::array<int, 1> one = {6};
      int* first = one.begin();
      std::random_shuffle(first, one.end());
      return *first;
    }`, "-Wall -Werror");
  assert.equal(p.node("a.js").status, 6);
});

test("streams, locales, regex, format, locks and random_device work", (t) => {
  const p = program(t, "cpp", "condition_variable format iomanip iostream locale mutex random regex thread", `
    struct Thousands : std::numpunct<char> {
      char do_thousands_sep() const override { return '_'; }
      std::string do_grouping() const override { return "\\3"; }
    };
    int main() {
      std::string word;
      double number;
      std::cin >> word >> number;
      std::cout.imbue(std::locale(std::locale("en_US.UTF-8"), new Thousands));
      std::cout << std::fixed << std::setprecision(1) << number << ' '
                << std::regex_replace(word, std::regex("(\\\\w+)@(\\\\w+)"), "$2/$1")
                << std::format(" {:*^7} {:#x} {} ", 0.1, 255, true);

      std::mutex mutex;
      std::unique_lock lock(mutex);
      std::once_flag once;
      for (int i = 0; i < 2; i++) std::call_once(once, [] { std::cout << "once "; });
      std::random_device device;
      std::cout << mutex.try_lock() << (device() != device() || device() != device())
                << (std::condition_variable().wait_for(lock, std::chrono::milliseconds(1), [] { return false; }));
      try { std::thread([] {}); } catch (const std::system_error&) { std::cout << " alone"; }
      std::wcerr << L"wide " << 1.5L;
    }`, "-std=c++20");
  const { stdout, stderr } = p.node("a.js", { input: "me@home 1234567.25" });
  assert.equal(stdout, "1_234_567.2 home/me **0.1** 0xff true once 010 alone");
  assert.equal(stderr, "wide 1.5");
});

test("C++ has the names of the large file interface", (t) => {
  const p = program(t, "cpp", "cstdio unistd.h", `
    int main() {
      FILE* file = fopen64("data", "w");
      const off64_t far = off64_t(1) << 33;
      return lseek64(fileno(file), far, SEEK_SET) == far ? 7 : 1;
    }`);
  assert.equal(p.node("a.js").status, 7);
});

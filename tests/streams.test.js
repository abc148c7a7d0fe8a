// The parts of iostreams, locales and <format> that libcxx-shim replaces.

import assert from "node:assert/strict";
import path from "node:path";
import test from "node:test";
import { program } from "./support/programs.js";
import { project } from "./support/project.js";

test("streams write and read numbers as num_put and num_get do", (t) => {
  const p = project(t);
  p.emcc(["-std=c++20", path.join(import.meta.dirname, "libcxx/numbers_property.cpp")]);
  assert.equal(p.node("a.out.js").stdout, "ok\n");
});

test("locales keep, combine and release facets", (t) => {
  const p = program(t, "cpp", "iomanip iostream locale sstream", `
    using std::locale;
    struct Comma : std::numpunct<char> {
      ~Comma() { std::cout << "released "; }
      char do_decimal_point() const override { return ','; }
    };
    struct Own : std::numpunct<char> { static locale::id id; };
    locale::id Own::id;
    struct Roman : std::num_put<char> {
      iter_type do_put(iter_type to, std::ios_base&, char, long) const override { return *to = 'X'; }
    };
    static void show(const locale& chosen) {
      std::ostringstream text;
      text.imbue(chosen);
      text << 0.5 << '/' << 10 << '/' << std::isalpha(L'é', chosen) << '/' << chosen.name();
      std::cout << text.str() << ' ';
    }
    int main() {
      {
        const locale custom(locale(locale(), new Comma), new Roman), named("C.UTF-8");
        show(named);
        show(custom);
        show(locale(named, custom, locale::numeric));
        show(locale(custom, "C.UTF-8", locale::numeric));
        std::cout << (locale::global(custom) == locale::classic()) << (locale() == custom) << ' ';
      }
      show(locale());
      locale::global(locale::classic());
      std::cout << std::has_facet<Own>(locale()) << std::has_facet<Own>(locale(locale(), new Own));
      try { (void)std::use_facet<Own>(locale()); } catch (const std::bad_cast&) { std::cout << " none "; }
      const std::tm date = {0, 0, 0, 29, 1, 124};
      std::cout << std::put_time(&date, "%F ") << std::put_money(1234);
    }`);
  assert.equal(
    p.output("a.js"),
    "0.5/10/1/C.UTF-8 0,5/X/0/* 0,5/X/1/* 0.5/10/0/* 11 0,5/X/0/* released 01 none 2024-02-29 1234",
  );
});

test("the standard streams are tied, ready for any constructor, and throw on request", (t) => {
  const p = program(t, "cpp", "iostream", `
    struct Counter : std::streambuf { int sync() override { return std::puts("flushed"), 0; } };
    __attribute__((constructor(101))) static void early() { std::cout << "early "; }
    int main() {
      std::cout << (std::cin.tie() == &std::cout) << (std::cerr.tie() == &std::cout)
                << (std::wcin.tie() == &std::wcout) << bool(std::cerr.flags() & std::ios::unitbuf);
      std::cin.exceptions(std::ios::failbit);
      try {
        for (int number; std::cin >> number;) std::cout << ' ' << number;
      } catch (const std::ios::failure& error) {
        std::cout << ' ' << error.code().category().name() << ' ';
      }
      std::cout.rdbuf(new Counter);
    }`);
  assert.equal(p.output("a.js", { input: "1 -2 x" }), "early 1111 1 -2 iostream flushed\n");
});

test("std::format has every built-in type, and to_chars stays in its buffer", (t) => {
  const p = program(t, "cpp", "charconv format print string vector", `
    static void fit(double value, int precision, size_t room) {
      std::string text(room + 1, '#');
      const auto [end, error] =
          std::to_chars(&text[0], &text[room], value, std::chars_format::fixed, precision);
      std::print("{}:{} ", error == std::errc() ? end - &text[0] : -1, text.substr(room - 2));
    }
    int main() {
      std::println("{} {:?} {:+} {} {:#b} {} {} {} {:.3e} {} {:.1f} {:>3} {:.1} {} {::x}", true, '\\n',
                   1, -2LL, 5U, ~0ULL, -__int128(3), (unsigned __int128)1 << 64, 1234.5, 3e10F, 0.25L,
                   +"a", std::string("bc"), nullptr, std::vector{10, 11});
      std::print("{:.0f} {} ", 1e22, 1.2345678e11F);
      fit(1.25, 1, 2), fit(1.25, 1, 3), fit(1.25, 1, 4), fit(0.5, 200, 202);
      try {
        (void)std::vformat("{}", std::make_format_args());
      } catch (const std::format_error&) { std::print("refused"); }
    }`, "-std=c++23");
  assert.equal(
    p.output("a.js"),
    "true '\\n' +1 -2 0b101 18446744073709551615 -3 18446744073709551616 1.234e+03 3e+10 0.2   a b " +
      "0x0 [a, b]\n10000000000000000000000 123456782336 -1:### 3:.2# 3:2## 202:00# refused",
  );
});

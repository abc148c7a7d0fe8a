// Streams of char write and read numbers without num_put and num_get. With those installed, the
// same stream has to give the same result.
#include <bit>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <locale>
#include <sstream>
#include <string>

#include "../libc/random.h"

namespace {

template <class T, size_t Count>
const T& pick(const T (&choices)[Count]) {
  return choices[random_below(Count)];
}

struct Punctuation : std::numpunct<char> {
  std::string groups = pick({+"", +"\3", +"\1", +"\3\2", +"\2\377"});
  [[nodiscard]] std::string do_grouping() const override { return groups; }
  [[nodiscard]] char do_thousands_sep() const override { return '_'; }
  [[nodiscard]] char do_decimal_point() const override { return ','; }
  [[nodiscard]] std::string do_truename() const override { return "ja"; }
};

struct Sevens : std::ctype<char> {
  [[nodiscard]] char do_widen(char character) const override {
    return character == '7' ? '?' : character;
  }
  const char* do_widen(const char* first, const char* last, char* to) const override {
    while (first != last) *to++ = do_widen(*first++);
    return last;
  }
};

// Hands out one character at a time, as std::cin does.
struct Unbuffered : std::streambuf {
  const char* next = "";
  int underflow() override { return *next ? *next : EOF; }
  int uflow() override { return *next ? *next++ : EOF; }
};

// Two streams with the same random state, of which the second has the facets.
struct Twins {
  std::stringstream direct;
  std::stringstream reference;

  Twins() {
    std::locale locale;
    if (!random_below(3)) locale = std::locale(locale, new Punctuation);
    if (!random_below(8)) locale = std::locale(locale, new Sevens);
    direct.imbue(locale);
    if (random_below(2)) direct.flags(random_bits());
    direct.width(random_below(3) ? 0 : random_below(80));
    direct.precision(static_cast<int>(random_below(random_below(8) ? 20 : 200)) - 1);
    direct.fill('*');
    reference.copyfmt(direct);
    reference.imbue({{locale, new std::num_put<char>}, new std::num_get<char>});
  }

  void require(bool same, const std::string& text) const {
    if (same && direct.rdstate() == reference.rdstate() && direct.width() == reference.width()) {
      return;
    }
    std::printf("flags %x: '%s' differs for '%s'\n", direct.flags(), direct.str().c_str(),
                text.c_str());
    std::exit(1);
  }
};

template <class Number>
void check_writing(Number value) {
  Twins twins;
  twins.direct << value;
  twins.reference << value;
  twins.require(twins.direct.str() == twins.reference.str(), twins.reference.str());
}

template <class Number>
void check_reading(const std::string& text) {
  Twins twins;
  Unbuffered unbuffered;
  unbuffered.next = text.c_str();
  twins.direct.str(text);
  twins.reference.str(text);
  if (random_below(2)) twins.direct.std::ios::rdbuf(&unbuffered);
  Number direct = 5;
  Number reference = 5;
  twins.direct >> direct;
  twins.reference >> reference;
  const bool same_rest =
      twins.direct.std::ios::rdbuf()->sgetc() == twins.reference.rdbuf()->sgetc();
  twins.require(same_rest && direct == reference && std::signbit(direct) == std::signbit(reference),
                text);
}

std::string random_number_text() {
  std::string text;
  for (unsigned parts = random_below(6); parts; parts--) {
    text += random_below(2)
                ? std::to_string(random_bits() >> random_below(64))
                : pick({+" ", +"-", +"+", +".", +",", +"_", +"0", +"0x", +"e", +"E-", +"f", +"p",
                        +"inf", +"?", +"1e999", +"2147483648", +"9223372036854775808", +"65536"});
  }
  return text;
}

template <class... Integers>
void check_integers(uint64_t bits, const std::string& text) {
  (check_writing(static_cast<Integers>(bits)), ...);
  (check_reading<Integers>(text), ...);
}

}  // namespace

int main() {
  for (int round = 0; round < 4000; round++) {
    const uint64_t bits = (random_bits() >> random_below(64)) * pick({1, 1, -1, 0});
    const std::string text = random_number_text();
    check_integers<short, unsigned short, int, unsigned, long long, unsigned long long>(bits, text);
    check_writing(bits % 2 == 0);
    check_writing(reinterpret_cast<void*>(bits));
    check_writing(std::bit_cast<double>(bits));
    check_writing(static_cast<double>(bits) / 64);
    check_writing(static_cast<long double>(bits) / 3);
    check_reading<float>(text);
    check_reading<double>(text);
    check_reading<long double>(text);
  }
  std::puts("ok");
}

// Reads numbers from a stream of char with num_get's code for just that type of number.
#include <istream>

#include "installed.h"

_LIBCPP_BEGIN_NAMESPACE_STD
namespace {

using Iterator = istreambuf_iterator<char>;

struct Parser : num_get<char> {
  using num_get::__do_get_floating_point;
  using num_get::__do_get_integral;
};

// Constructing a Parser would link its virtual functions. The two above use nothing of the object.
alignas(Parser) constexpr char kUnconstructedParser[sizeof(Parser)] = {};

template <class Number>
void get(istream& stream, ios::iostate& state, Number& value) {
  const auto& parser = reinterpret_cast<const Parser&>(kUnconstructedParser);
  if (const auto* facet = installed<num_get<char>>(stream.__getloc())) {
    facet->get(stream, Iterator(), stream, state, value);
  } else if constexpr (is_integral_v<Number>) {
    parser.__do_get_integral(stream, Iterator(), stream, state, value);
  } else {
    parser.__do_get_floating_point(stream, Iterator(), stream, state, value);
  }
}

}  // namespace

#define DEFINE(Number)                                                     \
  void __get_number(istream& stream, ios::iostate& state, Number& value) { \
    get(stream, state, value);                                             \
  }
DEFINE(unsigned short)
DEFINE(unsigned)
DEFINE(long)
DEFINE(unsigned long)
DEFINE(long long)
DEFINE(unsigned long long)
DEFINE(float)
DEFINE(double)
DEFINE(long double)

_LIBCPP_END_NAMESPACE_STD

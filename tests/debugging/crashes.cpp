// Crashes in the way that its argument names. Tests find lines by the words in their comments.
#include <cassert>
#include <cstdlib>
#include <exception>
#include <stdexcept>
#include <string_view>
#include <thread>

namespace shop {

volatile int zero;
void* volatile kept;
int (*volatile pointer)(int);

[[gnu::always_inline]] inline int share(int total) {
  return total / zero;  // divide
}

template <typename Price>
[[gnu::noinline]] Price each(Price total) {
  return share(total) + 1;  // share
}

[[gnu::noinline]] void descend() {
  if (zero == 0) descend();  // recurse
  kept = nullptr;
}

[[gnu::noinline]] void fill_stack() {
  char frame[100'000];
  kept = frame;
  frame[zero] = 1;
  if (zero == 0) fill_stack();  // overflow
  kept = frame;
}

[[gnu::noinline]] void refuse() {
  throw std::range_error("sold out");  // throw
}

[[gnu::noinline]] void pass_on() {
  std::exception_ptr first;
  try {
    refuse();
  } catch (...) {
    first = std::current_exception();
  }
  try {
    throw 1;
  } catch (int) {
    kept = nullptr;
  }
  std::rethrow_exception(first);
}

void takes_nothing() {}

[[gnu::noinline]] int crash(std::string_view how) {
  if (how == "divide") zero = each(10);                         // each
  if (how == "trap") __builtin_trap();                          // trap
  if (how == "abort") std::abort();                             // abort
  if (how == "assert") assert(zero == 1);                       // assert
  if (how == "wild") zero = *reinterpret_cast<int*>(zero - 8);  // wild
  if (how == "null") zero = pointer(1);                         // null
  if (how == "memory") kept = new char[0x7fff'0000];            // memory
  if (how == "throw") refuse();
  if (how == "rethrow") pass_on();
  if (how == "recurse") descend();
  if (how == "overflow") fill_stack();
  pointer = reinterpret_cast<int (*)(int)>(takes_nothing);
  return pointer(1) + 1;  // mismatch
}

}  // namespace shop

int main(int, char** argv) {
#ifdef __EMSCRIPTEN_PTHREADS__
  std::thread([&] { shop::crash(argv[1]); }).join();  // thread
#else
  return shop::crash(argv[1]) + 1;  // main
#endif
}

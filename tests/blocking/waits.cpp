// Every way to wait, for checks.js to call. With CATCHES it needs JSPI.
#include <emscripten.h>
#include <emscripten/bind.h>
#include <emscripten/eventloop.h>
#include <emscripten/val.h>

#include <cstdint>
#include <cstring>
#include <stdexcept>
#include <string>

using emscripten::val;

// clang-format off
EM_ASYNC_JS(int, twice, (int value), { await 0; return 2 * value; });
EM_ASYNC_JS(int64_t, negated, (int64_t value), { await 0; return -value; });
EM_ASYNC_JS(void, gate, (int index, int* local), { await Module.gate(index, local); });
EM_ASYNC_JS(void, reject, (), { throw Error("refused"); });
EM_JS(int, woken, (int at_once), {
  return Asyncify.handleSleep((wakeUp) => at_once ? wakeUp(1) : setTimeout(wakeUp, 0, 2)) + 10;
});
EM_JS(double, handled, (), { return Asyncify.handleAsync(async () => 0.5); });
EM_JS(int, listed, (), { return Promise.resolve(4); });
EM_JS(void, call_back, (), { Module.callBack(); });
// clang-format on

namespace {

int turns;
bool is_in_turn;
std::string history;

[[gnu::noinline]] void scribble() {
  volatile char frame[4096];
  for (volatile char& byte : frame) byte = -1;
}

void turn() {
  history += is_in_turn ? '!' : 't';
  is_in_turn = true;
  emscripten_sleep(5);
  is_in_turn = false;
  if (++turns == 3) emscripten_cancel_main_loop();
}

bool tick(double /*time*/, void* /*data*/) {
  emscripten_sleep(5);
  history += 'l';
  return ++turns < 2;
}

int (*volatile pointer_to_twice)(int) = twice;

std::string shout(const std::string& text, bool waits) {
  if (waits) emscripten_sleep(0);
  return text + "!";
}

struct Counter {
  int add(const val& promise) { return total += promise.await().as<int>(); }
  int total = 0;
};

}  // namespace

extern "C" {

int from_library(int value);

EMSCRIPTEN_KEEPALIVE double sum_of_imports() {
  return twice(1) + pointer_to_twice(2) + woken(1) + woken(0) + handled() + listed() +
         from_library(100);
}

EMSCRIPTEN_KEEPALIVE int64_t wide(int64_t value) { return negated(value) + 1; }

EMSCRIPTEN_KEEPALIVE int maybe(int waits) { return waits ? twice(waits) : -1; }

EMSCRIPTEN_KEEPALIVE int promised() { return 9; }

EMSCRIPTEN_KEEPALIVE void rejected() { reject(); }

EMSCRIPTEN_KEEPALIVE void plain() { scribble(); }

// Gives what JavaScript wrote into its frame, if the rest of that is intact.
EMSCRIPTEN_KEEPALIVE int hold_frame(int index) {
  volatile int frame[256];
  for (volatile int& word : frame) word = index;
  int written = 0;
  gate(index, &written);
  scribble();
  for (const volatile int& word : frame) {
    if (word != index) return -1;
  }
  return written;
}

EMSCRIPTEN_KEEPALIVE void nest() {
  call_back();
  scribble();
}

EMSCRIPTEN_KEEPALIVE const char* echo(const char* text, int index) {
  static char copy[32];
  gate(index, nullptr);
  return std::strncpy(copy, text, sizeof copy - 1);
}

EMSCRIPTEN_KEEPALIVE const char* run_callbacks() {
  emscripten_set_main_loop(turn, 1000, false);
  while (turns < 3) emscripten_sleep(1);
  turns = 0;
  emscripten_set_timeout_loop(tick, 1, nullptr);
  while (turns < 2) emscripten_sleep(1);
  emscripten_sleep(30);
  return history.c_str();
}

#ifdef CATCHES
EMSCRIPTEN_KEEPALIVE int wait_in_catch(int index) {
  try {
    try {
      throw index;
    } catch (int) {
      gate(index, nullptr);
      throw;
    }
  } catch (int thrown) {
    return thrown;
  }
}

EMSCRIPTEN_KEEPALIVE void fail(int waits) {
  if (waits) emscripten_sleep(0);
  throw std::out_of_range("too far");
}
#endif
}

EMSCRIPTEN_BINDINGS(waits) {
  emscripten::function("shout", shout);
  emscripten::function("shoutLater", shout, emscripten::async());
  emscripten::class_<Counter>("Counter").constructor().function("add", &Counter::add);
}

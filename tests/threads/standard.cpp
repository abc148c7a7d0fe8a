// The C++ library's threads.
#include <atomic>
#include <barrier>
#include <cassert>
#include <future>
#include <iostream>
#include <latch>
#include <memory>
#include <mutex>
#include <sstream>
#include <stdexcept>
#include <thread>
#include <vector>

namespace {

constexpr int kThreads = 4;
std::atomic<int> destroyed;
std::atomic<int> initialised;

struct Counted {
  ~Counted() { ++destroyed; }
};

int initialise_slowly() {
  std::this_thread::sleep_for(std::chrono::milliseconds(10));
  return ++initialised;
}

void work(int index, const std::shared_ptr<int>& shared) {
  thread_local const Counted counted;
  static const int first = initialise_slowly();
  static std::once_flag once;
  std::call_once(once, initialise_slowly);
  assert(first == 1 && initialised == 2);
  for (int round = 0; round < 300; ++round) {
    const std::vector copies(50, shared);
    try {
      throw std::runtime_error((std::ostringstream() << index << ' ' << 0.5).str());
    } catch (const std::exception& error) {
      assert(error.what() == std::to_string(index) + " 0.5");
    }
  }
}

}  // namespace

int main(int argc, char** /*argv*/) {
  if (argc > 1) std::thread([] { throw std::logic_error("nobody catches this"); }).join();

  const auto shared = std::make_shared<int>();
  std::barrier together(kThreads);
  {
    std::vector<std::jthread> threads;
    threads.reserve(kThreads);
    for (int index = 0; index < kThreads; ++index) {
      threads.emplace_back([&, index] {
        together.arrive_and_wait();
        work(index, shared);
      });
    }
  }
  assert(destroyed == kThreads && shared.use_count() == 1);

  std::atomic<int> ball = 0;
  const auto play = [&](int first) {
    for (int turn = first; turn < 1000; turn += 2) {
      ball.wait(turn - 1);
      ++ball;
      ball.notify_one();
    }
    return first;
  };
  auto partner = std::async(std::launch::async, play, 1);
  assert(play(0) + partner.get() == 1 && ball == 1000);

  try {
    std::async(std::launch::async, [] { throw std::out_of_range("done"); }).get();
  } catch (const std::out_of_range& error) {
    std::thread([&] { std::cout << error.what() << '\n'; }).join();
  }
  assert(std::thread::hardware_concurrency() > 0);
}

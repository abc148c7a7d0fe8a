// Receives what js-glue/emrun/relay.js reports from the page, on any thread.
#pragma once

#include <chrono>
#include <fstream>
#include <mutex>

#include "emrun/request.h"

namespace kiln {

class Session {
 public:
  explicit Session(const RunRequest& request);

  // `reports` is a JSON array. Throws if it is not what the relay sends.
  void receive(const std::string& reports);

  // What to exit with, once the program has ended or the time is up.
  std::optional<int> outcome();

 private:
  using Clock = std::chrono::steady_clock;

  void write(int fd, const std::string& text);
  void end(int status);

  const RunRequest& request_;
  std::mutex mutex_;
  std::ofstream stdout_log_;
  std::ofstream stderr_log_;
  Clock::time_point start_ = Clock::now();
  Clock::time_point last_report_ = start_;
  std::optional<int> status_;
};

}  // namespace kiln

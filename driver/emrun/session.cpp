#include "emrun/session.h"

#include <unistd.h>

#include <iostream>
#include <nlohmann/json.hpp>

#include "support/diagnostics.h"

namespace kiln {
namespace {

std::ofstream open_log(const Path& path) {
  if (path.empty()) return {};
  std::ofstream log(path, std::ios::app);
  if (!log) fail({format("cannot write {}", path.string())});
  return log;
}

}  // namespace

Session::Session(const RunRequest& request)
    : request_(request),
      stdout_log_(open_log(request.stdout_log)),
      stderr_log_(open_log(request.stderr_log)) {}

void Session::write(int fd, const std::string& text) {
  std::ofstream& log = fd == STDOUT_FILENO ? stdout_log_ : stderr_log_;
  std::ostream& standard = fd == STDOUT_FILENO ? std::cout : std::cerr;
  (log.is_open() ? log : standard) << text << std::flush;
}

void Session::end(int status) {
  if (!request_.serves_after_exit && !status_) status_ = status;
}

void Session::receive(const std::string& reports) {
  const std::scoped_lock lock(mutex_);
  last_report_ = Clock::now();
  for (const nlohmann::json& report : nlohmann::json::parse(reports)) {
    const std::string type = report.at("type");
    if (type == "output") {
      for (const nlohmann::json& chunk : report.at("chunks"))
        write(chunk.at("fd"), chunk.at("text"));
    } else if (type == "exited") {
      end(report.at("status"));
    } else if (type == "crashed" || type == "uncaught") {
      write(STDERR_FILENO, report.at("message").get<std::string>() + "\n");
      // Somebody who is watching may go on using the page after an error in one of its scripts.
      if (type == "crashed" || request_.headless) end(1);
    } else if (type == "returned" && request_.headless) {
      inform("main has returned, but the program stays alive; link with --emrun to have it exit");
    }
  }
}

std::optional<int> Session::outcome() {
  const std::scoped_lock lock(mutex_);
  const auto is_over = [](int seconds, Clock::time_point since) {
    return seconds > 0 && Clock::now() - since >= std::chrono::seconds(seconds);
  };
  if (status_) return status_;
  if (is_over(request_.timeout, start_)) {
    report_error({format("the program did not exit within {} s", request_.timeout)});
  } else if (is_over(request_.silence_timeout, last_report_)) {
    report_error({format("the program printed nothing for {} s", request_.silence_timeout)});
  } else {
    return std::nullopt;
  }
  return request_.timeout_status;
}

}  // namespace kiln

// Keeps account of where a build's time goes, for --time-report.
#pragma once

#include <string>

namespace kiln {

// While this lives, time counts for its stage, and not for the one around it.
class TimedStage {
 public:
  explicit TimedStage(const std::string& name);
  TimedStage(const TimedStage&) = delete;
  TimedStage& operator=(const TimedStage&) = delete;
  ~TimedStage();

 private:
  size_t outer_;
};

// One of the jobs that the current stage runs side by side.
void record_job(std::string name, double seconds);

// A table of the stages so far.
std::string time_report();

}  // namespace kiln

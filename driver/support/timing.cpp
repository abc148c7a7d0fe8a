#include "support/timing.h"

#include <sys/resource.h>

#include <algorithm>
#include <chrono>
#include <functional>
#include <map>
#include <utility>
#include <vector>

#include "support/text.h"

namespace kiln {
namespace {

constexpr size_t kJobsShown = 5;

// In seconds.
struct Times {
  double clock = 0;
  double processor = 0;
};

rusage usage_of(int who) {
  rusage usage{};
  getrusage(who, &usage);
  return usage;
}

Times now() {
  Times times{
      std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count()};
  for (const rusage& usage : {usage_of(RUSAGE_SELF), usage_of(RUSAGE_CHILDREN)}) {
    for (const timeval& time : {usage.ru_utime, usage.ru_stime}) {
      times.processor += static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
    }
  }
  return times;
}

struct Stage {
  std::string name;
  Times spent;
  // The slowest first.
  std::multimap<double, std::string, std::greater<>> jobs;
};

struct Account {
  std::vector<Stage> stages{{"the driver's own work"}};
  size_t current = 0;
  Times since = now();

  // Returns the stage that was current.
  size_t switch_to(size_t stage) {
    const Times before = std::exchange(since, now());
    stages[current].spent.clock += since.clock - before.clock;
    stages[current].spent.processor += since.processor - before.processor;
    return std::exchange(current, stage);
  }
};

// Made as the program starts, so that no time goes missing.
Account account;  // NOLINT(bugprone-throwing-static-initialization)

std::string row(const std::string& name, const Times& times, const Times& total) {
  return format("{0,9:F1} {1,9:F1} {2,6:P0}  {3}\n", times.clock * 1000, times.processor * 1000,
                times.clock / total.clock, name);
}

std::string job_rows(const Stage& stage) {
  std::string text;
  size_t shown = 0;
  for (const auto& [seconds, name] : stage.jobs) {
    if (shown++ == kJobsShown) {
      return text + format("{0,30}and {1} more\n", "", stage.jobs.size() - kJobsShown);
    }
    text += format("{0,9:F1}{1,21}{2}\n", seconds * 1000, "", name);
  }
  return text;
}

}  // namespace

TimedStage::TimedStage(const std::string& name) {
  std::vector<Stage>& stages = account.stages;
  const size_t index = std::ranges::find(stages, name, &Stage::name) - stages.begin();
  if (index == stages.size()) stages.push_back({name});
  outer_ = account.switch_to(index);
}

TimedStage::~TimedStage() { account.switch_to(outer_); }

void record_job(std::string name, double seconds) {
  account.stages[account.current].jobs.emplace(seconds, std::move(name));
}

std::string time_report() {
  account.switch_to(account.current);
  std::vector<Stage> stages = account.stages;
  std::ranges::rotate(stages, stages.begin() + 1);
  Times total;
  for (const Stage& stage : stages) {
    total.clock += stage.spent.clock;
    total.processor += stage.spent.processor;
  }
  std::string text = " clock ms    CPU ms  share  stage\n";
  for (const Stage& stage : stages) text += row(stage.name, stage.spent, total) + job_rows(stage);
  const long kilobytes =
      std::max(usage_of(RUSAGE_SELF).ru_maxrss, usage_of(RUSAGE_CHILDREN).ru_maxrss);
  return text +
         row(format("total; the largest process took {} MB", kilobytes / 1024), total, total);
}

}  // namespace kiln

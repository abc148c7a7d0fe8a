// Errors and warnings: one type, one renderer.
#pragma once

#include <exception>
#include <string>
#include <vector>

namespace kiln {

struct Diagnostic {
  std::string message;
  std::vector<std::string> notes;
  std::string fix;
};

// Unwinds a failed build, whose diagnostics have been printed, so that its files are cleaned up.
struct BuildFailed : std::exception {};

// The command's name, which starts every message.
void set_program_name(std::string name);
const std::string& program_name();

void inform(const std::string& message);
void warn(const Diagnostic& diagnostic);
void report_error(const Diagnostic& diagnostic);
[[noreturn]] void fail(const Diagnostic& diagnostic);

// Lets a stage report all of its errors before the build stops.
class Errors {
 public:
  void add(const Diagnostic& diagnostic);
  void stop_if_any() const;

 private:
  bool any_ = false;
};

}  // namespace kiln

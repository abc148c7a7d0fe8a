#include "support/diagnostics.h"

#include <utility>

#include "llvm/Support/WithColor.h"
#include "llvm/Support/raw_ostream.h"

namespace kiln {
namespace {

std::string& name_storage() {
  static std::string name = "kiln";
  return name;
}

void print(llvm::raw_ostream& stream, const Diagnostic& diagnostic) {
  // One write, so that the messages of a parallel build do not interleave.
  std::string text = diagnostic.message + "\n";
  for (const std::string& note : diagnostic.notes) text += "  note: " + note + "\n";
  if (!diagnostic.fix.empty()) text += "  fix: " + diagnostic.fix + "\n";
  stream << text;
}

}  // namespace

void set_program_name(std::string name) { name_storage() = std::move(name); }

const std::string& program_name() { return name_storage(); }

void inform(const std::string& message) { llvm::errs() << program_name() + ": " + message + "\n"; }

void warn(const Diagnostic& diagnostic) {
  print(llvm::WithColor::warning(llvm::errs(), program_name()), diagnostic);
}

void report_error(const Diagnostic& diagnostic) {
  print(llvm::WithColor::error(llvm::errs(), program_name()), diagnostic);
}

void fail(const Diagnostic& diagnostic) {
  report_error(diagnostic);
  throw BuildFailed();
}

void Errors::add(const Diagnostic& diagnostic) {
  report_error(diagnostic);
  any_ = true;
}

void Errors::stop_if_any() const {
  if (any_) throw BuildFailed();
}

}  // namespace kiln

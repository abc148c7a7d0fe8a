#include "link/catches.h"

#include "debug/functions.h"
#include "link/instructions.h"
#include "link/object_scan.h"
#include "link/wasm_sections.h"
#include "passes/library_catches.h"
#include "support/diagnostics.h"

namespace kiln {
namespace {

// What the compiler makes of setjmp.
constexpr std::string_view kSetjmp = "__wasm_setjmp";

std::set<std::string> callers_of(const llvm::object::WasmObjectFile& file, llvm::StringRef name) {
  const auto* callee =
      llvm::find_if(file.functions(), [&](const auto& each) { return each.DebugName == name; });
  std::set<std::string> callers;
  if (callee == file.functions().end()) return callers;
  for (const llvm::wasm::WasmFunction& function : file.functions()) {
    const bool calls = llvm::any_of(instructions_of(function), [&](const Instruction& each) {
      return each.is_call() && each.operand() == callee->Index;
    });
    if (calls) callers.insert(source_name(function.DebugName));
  }
  return callers;
}

class References {
 public:
  References(const LinkInputs& inputs, const std::string& symbol)
      : places_(find_references(inputs, {symbol})[symbol]) {}

  // Empty if the function is not among them.
  [[nodiscard]] std::string place_of(const std::string& function) const {
    const std::string start = function + " in ";
    const auto found = places_.lower_bound(start);
    return found != places_.end() && found->starts_with(start) ? *found : "";
  }

 private:
  std::set<std::string> places_;
};

Strings find_users(const llvm::object::WasmObjectFile& file, const std::string& symbol,
                   const LinkInputs& inputs, const LinkInputs& system) {
  std::set<std::string> callers = callers_of(file, symbol);
  callers.erase(std::string(kBeginLibraryCatch));
  if (callers.empty()) return {};
  const References in_inputs(inputs, symbol);
  const References in_system(system, symbol);
  Strings users;
  for (const std::string& caller : callers) {
    const std::string place = in_inputs.place_of(caller);
    // What comes from bitcode is in neither.
    if (!place.empty() || in_system.place_of(caller).empty()) {
      users.push_back(place.empty() ? caller : place);
    }
  }
  return users;
}

}  // namespace

Strings Catches::describe() const {
  constexpr size_t kMostOfAKind = 3;
  Strings notes;
  for (const auto& [users, verb] :
       {std::pair(&of_exceptions, "has a catch"), std::pair(&of_longjmp, "calls setjmp")}) {
    for (const std::string& user : llvm::ArrayRef(*users).take_front(kMostOfAKind)) {
      notes.push_back(format("{} {}", user, verb));
    }
    if (users->size() > kMostOfAKind)
      notes.back() += format(", and {} more", users->size() - kMostOfAKind);
  }
  return notes;
}

Catches find_catches(const WasmModule& wasm, const LinkInputs& inputs,
                     const Strings& system_libraries) {
  LinkInputs system;
  for (const std::string& archive : system_libraries) {
    system.items.push_back({Input::Kind::Object, archive});
  }
  const auto file = parse_module(wasm.bytes());
  return {find_users(*file, std::string(kBeginCatch), inputs, system),
          find_users(*file, std::string(kSetjmp), inputs, system)};
}

}  // namespace kiln

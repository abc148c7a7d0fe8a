#include "options/memory.h"

#include <algorithm>

#include "llvm/Support/MathExtras.h"

namespace kiln {
namespace {

constexpr uint64_t kAddressSpace = uint64_t{1} << 32;
constexpr uint64_t kSmallestDefaultStack = 65536;
// The share of a capped memory that the default stack may take; the rest was meant for the heap.
constexpr uint64_t kStackShare = 8;

// The size that the user gave, if any; -1 asks for the default.
std::optional<uint64_t> given_size(const Options& options, const char* name, uint64_t multiple,
                                   Errors& errors) {
  if (!options.is_set(name) || options.number(name) < 0) return {};
  const auto bytes = static_cast<uint64_t>(options.number(name));
  if (bytes > kAddressSpace) {
    errors.add({.message = format("{} ({}) is more than the 4GB that wasm32 can address", name,
                                  format_size(bytes)),
                .notes = {"given as " + options.origin(name)}});
  } else if (bytes % multiple != 0) {
    errors.add({.message = format("{} ({}) is not a multiple of {}", name, format_size(bytes),
                                  format_size(multiple)),
                .notes = {"given as " + options.origin(name)},
                .fix = format("use -s{}={}", name, format_size(llvm::alignTo(bytes, multiple)))});
  }
  return bytes;
}

}  // namespace

MemoryPlan plan_memory(const Options& options, Errors& errors) {
  const Options defaults;
  const auto stack = given_size(options, "STACK_SIZE", 1, errors);
  const auto heap = given_size(options, "INITIAL_HEAP", kWasmPageSize, errors);
  const auto maximum = given_size(options, "MAXIMUM_MEMORY", kWasmPageSize, errors);
  const bool grows = options.enabled("ALLOW_MEMORY_GROWTH");

  MemoryPlan plan;
  plan.initial = given_size(options, "INITIAL_MEMORY", kWasmPageSize, errors);
  plan.data_offset = given_size(options, "GLOBAL_BASE", 1, errors).value_or(0);
  // Under a maximum, the default heap might not fit; it can grow into what there is.
  plan.initial_heap = heap.value_or(grows && maximum ? 0 : defaults.number("INITIAL_HEAP"));
  if (grows) {
    plan.maximum = maximum.value_or(
        std::max<uint64_t>(defaults.number("MAXIMUM_MEMORY"), plan.initial.value_or(0)));
  }
  if (plan.initial && plan.maximum && *plan.initial > *plan.maximum) {
    errors.add({.message = format("initial memory ({}) exceeds the maximum ({})",
                                  format_size(*plan.initial), format_size(*plan.maximum)),
                .notes = {"initial memory is set by " + options.origin("INITIAL_MEMORY"),
                          "the maximum is set by " + options.origin("MAXIMUM_MEMORY")},
                .fix = format("raise it with -sMAXIMUM_MEMORY={}", format_size(*plan.initial))});
  }

  if (stack) {
    if (*stack == 0) errors.add({.message = "STACK_SIZE cannot be 0", .fix = "leave it out"});
    plan.stack_size = plan.smallest_stack_size = llvm::alignTo(*stack, kStackAlignment);
  } else {
    const uint64_t cap = (grows ? maximum : plan.initial).value_or(kAddressSpace);
    plan.smallest_stack_size = kSmallestDefaultStack;
    plan.stack_size = std::clamp<uint64_t>(cap / kStackShare, kSmallestDefaultStack,
                                           defaults.number("STACK_SIZE"));
  }
  return plan;
}

}  // namespace kiln

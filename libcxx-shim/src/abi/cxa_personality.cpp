// Picks the catch clause for an exception. The engine does the unwinding and Clang ignores
// exception specifications here, which leaves a fifth of libc++abi's version.
//
// The table is the Itanium ABI's, in the one encoding that LLVM writes for WebAssembly.
#include <cstdint>

#include "thrown_object.h"

namespace __cxxabiv1 {
namespace {

constexpr uint8_t kOmitted = 0xff;
constexpr int kSelectorRegister = 1;

uintptr_t read_leb128(const uint8_t*& next, bool is_signed = false) {
  uintptr_t value = 0;
  uintptr_t weight = 1;
  uint8_t byte;
  do {
    byte = *next++;
    value += (byte & 0x7f) * weight;
    weight <<= 7;
  } while (byte & 0x80);
  return is_signed && byte & 0x40 ? value - weight : value;
}

// A chain of clauses, each naming a type by its distance from the end of `types`.
struct Clauses {
  const uint8_t* first = nullptr;
  const __shim_type_info* const* types = nullptr;
};

Clauses find_clauses(const uint8_t* table, uintptr_t landing_pad) {
  Clauses clauses;
  table++;  // No base for landing pads.
  if (*table++ != kOmitted) {
    const uintptr_t distance = read_leb128(table);
    clauses.types = reinterpret_cast<const __shim_type_info* const*>(table + distance);
  }
  table++;  // How call sites are encoded.
  const uintptr_t call_sites_size = read_leb128(table);
  const uint8_t* const actions = table + call_sites_size;
  // Each call site is its number, then its first clause's offset plus one.
  for (uintptr_t skipped = 0; skipped < 2 * landing_pad + 1; skipped++) read_leb128(table);
  if (const uintptr_t offset = read_leb128(table)) clauses.first = actions + offset - 1;
  return clauses;
}

// A null type stands for `catch (...)`.
bool catches(const __shim_type_info* type, _Unwind_Exception* unwinding) {
  if (!__isOurExceptionClass(unwinding)) return !type;
  auto* const header = reinterpret_cast<__cxa_exception*>(unwinding + 1) - 1;
  void* object;
  if (!can_catch(type, header, object)) return false;
  header->adjustedPtr = object;
  return true;
}

}  // namespace

extern "C" _Unwind_Reason_Code __gxx_personality_wasm0(int, _Unwind_Action, uint64_t,
                                                       _Unwind_Exception* unwinding,
                                                       _Unwind_Context* context) {
  // libunwind passes the landing pad's number off as an address, two higher.
  const Clauses clauses =
      find_clauses(reinterpret_cast<const uint8_t*>(_Unwind_GetLanguageSpecificData(context)),
                   _Unwind_GetIP(context) - 2);
  for (const uint8_t* clause = clauses.first; clause;) {
    const intptr_t selector = read_leb128(clause, true);
    if (selector > 0 && catches(clauses.types[-selector], unwinding)) {
      _Unwind_SetGR(context, kSelectorRegister, selector);
      return _URC_HANDLER_FOUND;
    }
    const uint8_t* link = clause;
    const intptr_t distance = read_leb128(link, true);
    clause = distance ? clause + distance : nullptr;
  }
  return _URC_CONTINUE_UNWIND;
}

}  // namespace __cxxabiv1

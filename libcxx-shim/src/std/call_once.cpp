// The flag itself is what threads wait on, so this needs no mutex and no condition variable.
#include <__mutex/once_flag.h>
#include <__utility/exception_guard.h>

#include <climits>

#include "internal/host.h"
#include "internal/threading.h"

namespace {

using State = std::once_flag::_State_type;

void end_attempt(volatile State& state, State outcome) {
  __atomic_store_n(&state, outcome, __ATOMIC_SEQ_CST);
  if (HAS_THREADS) __futex_wake(&state, INT_MAX);
}

}  // namespace

void std::__call_once(volatile State& state, void* argument, void (*function)(void*)) {
  for (State seen; (seen = __sync_val_compare_and_swap(
                        &state, once_flag::_Unset, once_flag::_Pending)) != once_flag::_Unset;) {
    if (seen == once_flag::_Complete) return;
    if (!HAS_THREADS) __abort_with("deadlock: std::call_once called itself");
    __futex_wait(&state, once_flag::_Pending, __builtin_inf());
  }
  auto undo = std::__make_exception_guard([&state] { end_attempt(state, once_flag::_Unset); });
  function(argument);
  end_attempt(state, once_flag::_Complete);
  undo.__complete();
}

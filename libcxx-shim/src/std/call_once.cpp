// With one thread nobody waits, so this needs neither libc++'s mutex nor its condition variable.
#include <__mutex/once_flag.h>
#include <__utility/exception_guard.h>

#include "internal/host.h"

void std::__call_once(volatile once_flag::_State_type& state, void* argument,
                      void (*function)(void*)) {
  if (state == once_flag::_Complete) return;
  if (state == once_flag::_Pending) __abort_with("deadlock: std::call_once called itself");
  auto undo = std::__make_exception_guard([&state] { state = once_flag::_Unset; });
  state = once_flag::_Pending;
  function(argument);
  state = once_flag::_Complete;
  undo.__complete();
}

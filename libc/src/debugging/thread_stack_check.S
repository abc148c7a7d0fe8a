// As stack_check.S, for the stacks of threads, which lie in the heap. It acts as the checks do that
// Binaryen adds to an optimised module.

.globaltype __stack_pointer, i32
.functype __host_stack_overflow (i32) -> ()

.globaltype __kiln_stack_top, i32
__kiln_stack_top:
.globaltype __kiln_stack_limit, i32
__kiln_stack_limit:

.globl __set_stack_limits
.export_name __set_stack_limits, __set_stack_limits
__set_stack_limits:
  .functype __set_stack_limits (i32, i32) -> ()
  local.get 0
  global.set __kiln_stack_top
  local.get 1
  global.set __kiln_stack_limit
  end_function

.globl __kiln_debug_set_thread_stack
__kiln_debug_set_thread_stack:
  .functype __kiln_debug_set_thread_stack (i32) -> ()
  local.get 0
  global.get __kiln_stack_top
  i32.gt_u
  local.get 0
  global.get __kiln_stack_limit
  i32.lt_u
  i32.or
  if
    local.get 0
    call __host_stack_overflow
  end_if
  local.get 0
  global.set __stack_pointer
  end_function

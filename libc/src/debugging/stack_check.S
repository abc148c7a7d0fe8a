// For -sSTACK_OVERFLOW_CHECK, the link puts a call of this in the place of every other change of
// the stack pointer. It traps if that has come near the bottom of memory or wrapped around, and the
// glue then tells from the pointer what happened.

.globaltype __stack_pointer, i32

.globl __kiln_debug_set_stack
__kiln_debug_set_stack:
  .functype __kiln_debug_set_stack (i32) -> ()
  local.get 0
  global.set __stack_pointer
  // Less STACK_GUARD of js-glue/runtime/numbers.js, in pages.
  local.get 0
  i32.const 2048
  i32.sub
  i32.const 16
  i32.shr_u
  memory.size 0
  i32.ge_u
  if
    unreachable
  end_if
  end_function

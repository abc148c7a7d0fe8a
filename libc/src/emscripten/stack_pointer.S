// Access to the stack pointer for js-glue/runtime/stack.js. C cannot leave it changed.

.globaltype __stack_pointer, i32

.globl __kiln_stack_save
__kiln_stack_save:
  .functype __kiln_stack_save () -> (i32)
  global.get __stack_pointer
  end_function

.globl __kiln_stack_restore
__kiln_stack_restore:
  .functype __kiln_stack_restore (i32) -> ()
  local.get 0
  global.set __stack_pointer
  end_function

// Takes a size and the lowest address allowed. Gives 0 if there is no room.
.globl __kiln_stack_alloc
__kiln_stack_alloc:
  .functype __kiln_stack_alloc (i32, i32) -> (i32)
  global.get __stack_pointer
  local.get 0
  i32.sub
  i32.const -16
  i32.and
  local.tee 0
  local.get 1
  i32.lt_s
  if
    i32.const 0
    return
  end_if
  local.get 0
  global.set __stack_pointer
  local.get 0
  end_function

# Read by ctest, before each folder's tests: starts those that are Kiln's programs with kiln-run.

if(COMMAND _add_test)
  return()
endif()

function(add_test name program)
  set(runner "")
  if(EXISTS "${program}.js" AND NOT EXISTS "${program}")
    string(APPEND program .js)
  endif()
  if(program MATCHES "\\.js$")
    get_filename_component(runner "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../../kiln-run" ABSOLUTE)
  endif()
  # Each argument is passed by its own name, so that empty ones and semicolons survive.
  set(arguments "")
  set(index 2)
  while(index LESS ARGC)
    string(APPEND arguments " \"\${ARGV${index}}\"")
    math(EXPR index "${index} + 1")
  endwhile()
  cmake_language(EVAL CODE "_add_test(\"\${name}\" \${runner} \"\${program}\" ${arguments})")
endfunction()

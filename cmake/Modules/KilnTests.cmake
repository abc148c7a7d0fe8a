# CMake only starts a test through the emulator if its command is a target's bare name. Projects
# also write $<TARGET_FILE:name>, a path, or add_test's old form, so ctest gets a script that knows
# Kiln's programs by their suffix.

function(_kiln_adapt_tests folder)
  set_property(DIRECTORY "${folder}" APPEND PROPERTY TEST_INCLUDE_FILES
               "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/KilnTestRunner.cmake")
  get_property(children DIRECTORY "${folder}" PROPERTY SUBDIRECTORIES)
  foreach(child IN LISTS children)
    _kiln_adapt_tests("${child}")
  endforeach()
endfunction()

get_property(_kiln_deferred GLOBAL PROPERTY KILN_ADAPTS_TESTS)
if(NOT _kiln_deferred)
  set_property(GLOBAL PROPERTY KILN_ADAPTS_TESTS TRUE)
  cmake_language(DEFER DIRECTORY "${CMAKE_SOURCE_DIR}" CALL _kiln_adapt_tests "${CMAKE_SOURCE_DIR}")
endif()

# Libraries, headers and packages are found only in the user's own prefixes, the sysroot and the
# ports that have been built; programs only on the host.

# Every probe reads this file three times, so it is handed the answer.
if(NOT KILN_PORTS_PREFIX)
  execute_process(COMMAND "${EMSCRIPTEN_ROOT_PATH}/em-config" PORTS_PREFIX
                  OUTPUT_VARIABLE KILN_PORTS_PREFIX OUTPUT_STRIP_TRAILING_WHITESPACE)
endif()
list(APPEND CMAKE_TRY_COMPILE_PLATFORM_VARIABLES KILN_PORTS_PREFIX)
list(REMOVE_DUPLICATES CMAKE_TRY_COMPILE_PLATFORM_VARIABLES)

foreach(_kiln_kind LIBRARY INCLUDE PACKAGE)
  if(NOT CMAKE_FIND_ROOT_PATH_MODE_${_kiln_kind})
    set(CMAKE_FIND_ROOT_PATH_MODE_${_kiln_kind} ONLY)
  endif()
endforeach()
if(NOT CMAKE_FIND_ROOT_PATH_MODE_PROGRAM)
  set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
endif()
list(APPEND CMAKE_SYSTEM_PREFIX_PATH "${EMSCRIPTEN_SYSROOT}" /)
list(REMOVE_DUPLICATES CMAKE_SYSTEM_PREFIX_PATH)
set(ENV{PKG_CONFIG_LIBDIR} "${EMSCRIPTEN_SYSROOT}/lib/pkgconfig:${EMSCRIPTEN_SYSROOT}/share/pkgconfig")
set(ENV{PKG_CONFIG_LIBDIR} "$ENV{PKG_CONFIG_LIBDIR}:${KILN_PORTS_PREFIX}/lib/pkgconfig")

# CMake searches a path as it stands only if it lies under a root, so each prefix becomes one.
function(_kiln_add_find_roots)
  foreach(prefix ${ARGN})
    get_filename_component(prefix "${prefix}" ABSOLUTE)
    if(NOT prefix MATCHES "^(/|/usr|/usr/local)$")
      list(APPEND CMAKE_FIND_ROOT_PATH "${prefix}")
    endif()
  endforeach()
  # A port never hides the project's own copy of a library.
  list(REMOVE_ITEM CMAKE_FIND_ROOT_PATH "${KILN_PORTS_PREFIX}")
  list(APPEND CMAKE_FIND_ROOT_PATH "${KILN_PORTS_PREFIX}")
  list(REMOVE_DUPLICATES CMAKE_FIND_ROOT_PATH)
  set(CMAKE_FIND_ROOT_PATH "${CMAKE_FIND_ROOT_PATH}" PARENT_SCOPE)
endfunction()

function(_kiln_given_prefixes result)
  file(TO_CMAKE_PATH "$ENV{CMAKE_PREFIX_PATH}" prefixes)
  list(APPEND prefixes ${CMAKE_PREFIX_PATH} ${CMAKE_INCLUDE_PATH} ${CMAKE_LIBRARY_PATH}
       ${CMAKE_INSTALL_PREFIX})
  get_cmake_property(names CACHE_VARIABLES)
  list(FILTER names INCLUDE REGEX "_ROOT$")
  list(REMOVE_ITEM names CMAKE_ROOT)
  foreach(name ${names})
    list(APPEND prefixes ${${name}})
  endforeach()
  set(${result} "${prefixes}" PARENT_SCOPE)
endfunction()

_kiln_given_prefixes(_kiln_prefixes)
_kiln_add_find_roots(${_kiln_prefixes} "${EMSCRIPTEN_SYSROOT}")

# Projects also add prefixes as they go.
function(_kiln_follow_prefix_path variable access value)
  if(access STREQUAL "MODIFIED_ACCESS")
    _kiln_add_find_roots(${value})
    set(CMAKE_FIND_ROOT_PATH "${CMAKE_FIND_ROOT_PATH}" PARENT_SCOPE)
  endif()
endfunction()
variable_watch(CMAKE_PREFIX_PATH _kiln_follow_prefix_path)

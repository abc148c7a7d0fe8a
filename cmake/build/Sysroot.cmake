# Assembles the sysroot's headers from upstream's and ours:
#
#   cmake -DSOURCES=<sources folder> -DSYSROOT=<sysroot> -P Sysroot.cmake
#
# A header that has not changed keeps its time stamp, so nothing that includes it is rebuilt.
cmake_minimum_required(VERSION 3.20)

if(NOT IS_DIRECTORY "${SOURCES}/musl" OR NOT SYSROOT)
  message(FATAL_ERROR "usage: cmake -DSOURCES=<sources folder> -DSYSROOT=<sysroot> -P Sysroot.cmake")
endif()

# Headers for what only a Linux kernel or an ELF loader offers. A probe that found one would
# switch on code that cannot link.
set(linux_only
  acct auxv cachectl epoll eventfd fanotify fsuid hwcap inotify io kd klog link membarrier mtio
  personality prctl procfs ptrace quota reboot reg sendfile signalfd soundcard swap timerfd timex
  user vt xattr)
list(JOIN linux_only "|" linux_only)
set(linux_only "(^|/)(${linux_only})\\.h$|^(scsi|netpacket)/")

set(headers "")

# Plans to copy a folder, less the files that match `unwanted`. A later folder's file wins.
function(add_headers folder prefix unwanted)
  file(GLOB_RECURSE names RELATIVE "${SOURCES}/${folder}" "${SOURCES}/${folder}/*")
  list(FILTER names EXCLUDE REGEX "\\.(in|orig|txt)$|${unwanted}")
  foreach(name IN LISTS names)
    set("origin_${prefix}${name}" "${SOURCES}/${folder}/${name}" PARENT_SCOPE)
    list(APPEND headers "${prefix}${name}")
  endforeach()
  set(headers "${headers}" PARENT_SCOPE)
endfunction()

# Expands musl's type list, in which each definition appears only when a header asks for it.
function(write_alltypes output)
  file(READ "${SOURCES}/libc/arch/bits/alltypes.h.in" ours)
  file(READ "${SOURCES}/musl/include/alltypes.h.in" generic)
  string(REGEX REPLACE "TYPEDEF ([^\n]*) ([A-Za-z0-9_]+);\n"
    "#if defined(__NEED_\\2) && !defined(__DEFINED_\\2)\ntypedef \\1 \\2;\n#define __DEFINED_\\2\n#endif\n"
    text "${ours}${generic}")
  string(REGEX REPLACE "STRUCT ([A-Za-z0-9_]+) ([^\n]*);\n"
    "#if defined(__NEED_struct_\\1) && !defined(__DEFINED_struct_\\1)\nstruct \\1 \\2;\n#define __DEFINED_struct_\\1\n#endif\n"
    text "${text}")
  file(CONFIGURE OUTPUT "${output}" CONTENT "@text@" @ONLY)
endfunction()

add_headers(musl/include "" "${linux_only}")
add_headers(musl/arch/generic/bits bits/ "${linux_only}")
add_headers(libc/arch/bits bits/ "^$")
add_headers(libc/include "" "^$")
add_headers(libcxx-shim/embind "" "^$")
add_headers(libcxx/include c++/v1/ "^__cxx03/")
add_headers(libcxxabi/include c++/v1/ "^$")
add_headers(libcxx-shim/include c++/v1/ "^$")
list(APPEND headers c++/v1/__assertion_handler)
set("origin_c++/v1/__assertion_handler" "${SOURCES}/libcxx/vendor/llvm/default_assertion_handler.in")
list(REMOVE_DUPLICATES headers)

foreach(name IN LISTS headers)
  set(origin "origin_${name}")
  configure_file("${${origin}}" "${SYSROOT}/include/${name}" COPYONLY)
endforeach()
write_alltypes("${SYSROOT}/include/bits/alltypes.h")

# Users install their own libraries here too, so only headers from an earlier run are removed.
set(record "${SYSROOT}/installed-headers.txt")
if(EXISTS "${record}")
  file(STRINGS "${record}" stale)
  list(REMOVE_ITEM stale ${headers})
  foreach(name IN LISTS stale)
    file(REMOVE "${SYSROOT}/include/${name}")
  endforeach()
endif()
list(JOIN headers "\n" text)
file(CONFIGURE OUTPUT "${record}" CONTENT "@text@\n" @ONLY)

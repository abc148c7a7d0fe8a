# Provides the unchanged sources of musl, SIMDe, mimalloc, libglvnd and LLVM, from Debian's source
# packages or a local tree.

set(KILN_MUSL_SOURCE "" CACHE PATH "A tree of musl 1.2.5 or newer, instead of Debian's package")
set(KILN_SIMDE_SOURCE "" CACHE PATH "A tree of SIMDe 0.8 or newer, instead of Debian's package")
set(KILN_MIMALLOC_SOURCE "" CACHE PATH "A tree of mimalloc 2.0.9, instead of Debian's package")
set(KILN_LLVM_SOURCE "" CACHE PATH "A tree of llvm-project 22, instead of Debian's package")
set(KILN_GLVND_SOURCE "" CACHE PATH "A tree of libglvnd, instead of Debian's package")

# The parts of llvm-project that become system libraries, and those that become commands.
set(LLVM_RUNTIME_FOLDERS
    libcxx/include libcxx/src libcxx/vendor libcxxabi/include libcxxabi/src libunwind/include
    libunwind/src compiler-rt/lib/builtins libc/shared libc/hdr libc/include libc/src/__support)
set(LLVM_TOOL_FOLDERS clang/tools/driver llvm/tools/llvm-ar llvm/tools/llvm-nm llvm/tools/llvm-objcopy)

function(fetch_source package pattern result)
  execute_process(COMMAND "${PROJECT_SOURCE_DIR}/scripts/fetch-source.sh" ${package}
                  OUTPUT_VARIABLE folder OUTPUT_STRIP_TRAILING_WHITESPACE RESULT_VARIABLE failed)
  if(failed)
    message(FATAL_ERROR "Could not download the source of ${package}. Check the network, or point "
                        "the KILN_*_SOURCE variables at local trees.")
  endif()
  file(GLOB file "${folder}/${pattern}")
  set(${result} "${file}" PARENT_SCOPE)
endfunction()

# Sets the variable, unless it names a local tree. dpkg-source applies Debian's security patches.
function(provide_package variable package)
  get_filename_component(name ${package} DIRECTORY)
  set(folder "${PROJECT_BINARY_DIR}/upstream/${name}")
  if(${variable})
    return()
  elseif(NOT EXISTS "${folder}")
    fetch_source(${package} "*.dsc" description)
    file(REMOVE_RECURSE "${folder}.partial")
    file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/upstream")
    execute_process(COMMAND dpkg-source -q --no-copy --no-check -x "${description}" "${folder}.partial"
                    OUTPUT_QUIET COMMAND_ERROR_IS_FATAL ANY)
    file(RENAME "${folder}.partial" "${folder}")
  endif()
  set(${variable} "${folder}" PARENT_SCOPE)
endfunction()

# Debian 12's own are too old.
provide_package(KILN_MUSL_SOURCE musl/trixie)
provide_package(KILN_SIMDE_SOURCE simde/trixie)
# Debian 13's, 3.0.1, fails the allocators' property test.
provide_package(KILN_MIMALLOC_SOURCE mimalloc/bookworm)
# For its copy of Khronos's headers.
provide_package(KILN_GLVND_SOURCE libglvnd/bookworm)

if(NOT KILN_LLVM_SOURCE)
  set(KILN_LLVM_SOURCE "${PROJECT_BINARY_DIR}/upstream/llvm")
  set(folders ${LLVM_RUNTIME_FOLDERS} ${LLVM_TOOL_FOLDERS})
  string(SHA1 selection "${folders}")
  if(NOT EXISTS "${KILN_LLVM_SOURCE}/.unpacked-${selection}")
    fetch_source(llvm-toolchain-22 "*.orig.tar.xz" archive)
    message(STATUS "Unpacking LLVM's runtime libraries and tools")
    list(TRANSFORM folders PREPEND "*/")
    file(MAKE_DIRECTORY "${KILN_LLVM_SOURCE}")
    execute_process(COMMAND tar -xf "${archive}" -C "${KILN_LLVM_SOURCE}" --strip-components=1
                            --wildcards --no-wildcards-match-slash ${folders}
                    COMMAND_ERROR_IS_FATAL ANY)
    file(TOUCH "${KILN_LLVM_SOURCE}/.unpacked-${selection}")
  endif()
endif()

# Script: copies the upstream sources of the system libraries to SOURCES and applies our patches.

set(staging "${SOURCES}/.staging")
file(REMOVE_RECURSE "${staging}")
foreach(folder arch include src tools VERSION COPYRIGHT)
  file(COPY "${MUSL}/${folder}" DESTINATION "${staging}/musl")
endforeach()
foreach(folder include src LICENSE)
  file(COPY "${MIMALLOC}/${folder}" DESTINATION "${staging}/mimalloc")
endforeach()
foreach(folder ${LLVM_FOLDERS})
  # sources/libc is our own.
  string(REGEX REPLACE "^libc/" "llvm-libc/" staged "${folder}")
  file(COPY "${LLVM}/${folder}/" DESTINATION "${staging}/${staged}")
endforeach()

foreach(patch ${PATCHES})
  execute_process(COMMAND "${PATCH}" -p1 --silent --batch --no-backup-if-mismatch -i "${patch}"
                  WORKING_DIRECTORY "${staging}" RESULT_VARIABLE failed)
  if(failed)
    message(FATAL_ERROR "${patch} does not apply to the upstream sources.")
  endif()
endforeach()

file(GLOB projects RELATIVE "${staging}" "${staging}/*")
foreach(project ${projects})
  file(REMOVE_RECURSE "${SOURCES}/${project}")
  file(RENAME "${staging}/${project}" "${SOURCES}/${project}")
endforeach()
file(REMOVE_RECURSE "${staging}")

# Runs at install time: copies the root folder, with what its links point to in their place.
cmake_policy(VERSION 3.20)

set(built "@KILN_ROOT@")
set(prefix "$ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}")
set(root "${prefix}/lib/kiln")
message(STATUS "Installing: ${root}")
# A file left from another version could shadow one of this version's.
file(REMOVE_RECURSE "${root}/sources" "${root}/js-glue" "${root}/manifest" "${root}/cache/headers")
file(COPY "${built}/" DESTINATION "${root}")

file(REMOVE "${root}/cache/sysroot/bin/node")
file(GLOB_RECURSE files RELATIVE "${root}" "${root}/*")
foreach(name IN LISTS files)
  if(IS_SYMLINK "${root}/${name}")
    file(READ_SYMLINK "${root}/${name}" target)
    if(IS_ABSOLUTE "${target}")
      file(REMOVE "${root}/${name}")
      execute_process(COMMAND cp -RL "${target}" "${root}/${name}" COMMAND_ERROR_IS_FATAL ANY)
    endif()
  endif()
endforeach()

# Where Binaryen has libraries of its own, it looks for them in ../lib.
file(REAL_PATH "@KILN_WASM_OPT@" wasm_opt)
file(READ "${wasm_opt}" magic LIMIT 4 HEX)
if(magic STREQUAL "7f454c46")
  file(GET_RUNTIME_DEPENDENCIES EXECUTABLES "${wasm_opt}" RESOLVED_DEPENDENCIES_VAR libraries
       CONFLICTING_DEPENDENCIES_PREFIX conflicting POST_EXCLUDE_REGEXES "^(/usr)?/lib")
  file(COPY ${libraries} DESTINATION "${root}/lib" FOLLOW_SYMLINK_CHAIN)
else()
  # Binaryen from npm is CommonJS, whatever a package.json above the copy says.
  file(WRITE "${root}/tools/package.json" "{\"type\": \"commonjs\"}\n")
endif()

file(MAKE_DIRECTORY "${prefix}/bin" "${prefix}/share/kiln/upstream")
foreach(command @KILN_COMMANDS@)
  file(CREATE_LINK ../lib/kiln/kiln "${prefix}/bin/${command}" SYMBOLIC)
endforeach()
file(CREATE_LINK ../lib/kiln/emrun "${prefix}/bin/emrun" SYMBOLIC)
# share/kiln is laid out as scripts expect of $EMSDK.
file(CREATE_LINK ../../../lib/kiln "${prefix}/share/kiln/upstream/emscripten" SYMBOLIC)
file(CREATE_LINK ../../../lib/kiln/tools "${prefix}/share/kiln/upstream/bin" SYMBOLIC)
file(CREATE_LINK env.sh "${prefix}/share/kiln/emsdk_env.sh" SYMBOLIC)

execute_process(COMMAND "${built}/emcc" --help OUTPUT_VARIABLE help COMMAND_ERROR_IS_FATAL ANY)
string(REPLACE "\\" "\\e" help "${help}")
string(REPLACE "-" "\\-" help "${help}")
string(REPLACE "\n" "\n\\&" help "${help}")
file(WRITE "${prefix}/share/man/man1/emcc.1"
     ".TH EMCC 1 \"\" \"Kiln @PROJECT_VERSION@\"\n"
     ".SH NAME\nemcc, em++ \\- compile C and C++ to WebAssembly\n"
     ".SH DESCRIPTION\n.nf\n${help}\n.fi\n"
     ".SH SEE ALSO\nThe manual in share/doc/kiln.\n")
file(CREATE_LINK emcc.1 "${prefix}/share/man/man1/em++.1" SYMBOLIC)

# Whatever the modes of the upstream archives and the umask were.
execute_process(COMMAND chmod -R u=rwX,go=rX "${root}" "${prefix}/share/kiln"
                        "${prefix}/share/man/man1/emcc.1" COMMAND_ERROR_IS_FATAL ANY)

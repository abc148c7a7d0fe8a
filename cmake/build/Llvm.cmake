# Defines llvm_tools: Clang, LLD and LLVM's binary tools, as static code with upstream's own mains.

set(tools "${KILN_LLVM_SOURCE}/llvm/tools")
set(option_tables "")
foreach(table llvm-nm/Opts llvm-objcopy/ObjcopyOpts llvm-objcopy/StripOpts
              llvm-objcopy/InstallNameToolOpts llvm-objcopy/BitcodeStripOpts)
  get_filename_component(name ${table} NAME)
  get_filename_component(tool ${table} DIRECTORY)
  add_custom_command(
    OUTPUT ${name}.inc
    COMMAND "${LLVM_BIN_DIR}/llvm-tblgen" -gen-opt-parser-defs -I "${LLVM_INCLUDE_DIR}"
            -I "${tools}/${tool}" "${tools}/${table}.td" -o ${name}.inc
    VERBATIM)
  list(APPEND option_tables ${name}.inc)
endforeach()

add_library(llvm_tools STATIC ${option_tables}
  "${KILN_LLVM_SOURCE}/clang/tools/driver/cc1_main.cpp"
  "${KILN_LLVM_SOURCE}/clang/tools/driver/cc1as_main.cpp"
  "${tools}/llvm-ar/llvm-ar.cpp"
  "${tools}/llvm-nm/llvm-nm.cpp"
  "${tools}/llvm-objcopy/llvm-objcopy.cpp"
  "${tools}/llvm-objcopy/ObjcopyOptions.cpp")
target_include_directories(llvm_tools SYSTEM PUBLIC "${LLVM_INCLUDE_DIR}")
target_include_directories(llvm_tools PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
target_compile_options(llvm_tools PUBLIC -fno-pie PRIVATE -w -fno-exceptions)

# LLD takes only the members that are needed, whatever the order of the archives.
file(GLOB archives "${LLVM_LIB_DIR}/libclang*.a" "${LLVM_LIB_DIR}/libLLVM*.a")
list(FILTER archives EXCLUDE REGEX "Tidy|clangd|Daemon|BOLT|Exegesis|TableGen|Main\\.a")
target_link_libraries(llvm_tools PUBLIC ${archives} "${KILN_LLD_WASM}"
                      "${LLVM_LIB_DIR}/liblldCommon.a" "${KILN_ZLIB}" "${KILN_ZSTD}")

# Start-up time is paid by every compile: nothing to load or relocate, and no other processor's
# back end, whose registration functions are empty here.
target_link_options(llvm_tools PUBLIC "-B${LLVM_BIN_DIR}" -fuse-ld=lld -no-pie -static-libstdc++
                    -static-libgcc -Wl,--gc-sections,--as-needed,--strip-debug)
llvm_config(targets --targets-built)
list(REMOVE_ITEM targets WebAssembly)
set(registrations "")
foreach(target ${targets})
  foreach(part Target TargetInfo TargetMC AsmPrinter AsmParser)
    string(APPEND registrations "extern \"C\" void LLVMInitialize${target}${part}() {}\n")
  endforeach()
endforeach()
file(CONFIGURE OUTPUT other_targets.cpp CONTENT "${registrations}")
target_sources(llvm_tools INTERFACE "${CMAKE_CURRENT_BINARY_DIR}/other_targets.cpp")

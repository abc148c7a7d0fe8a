# Puts the headers for x86 and ARM intrinsics in KILN_ROOT.

set(folder "${KILN_ROOT}/intrinsics")
file(COPY "${KILN_SIMDE_SOURCE}/simde" DESTINATION "${folder}" REGEX "/(mips|wasm)$" EXCLUDE)
file(COPY "${clang_include}/mm_malloc.h" DESTINATION "${folder}/x86")
foreach(header x86/immintrin.h arm/arm_neon.h)
  configure_file(libc/intrinsics/${header} "${folder}/${header}" COPYONLY)
endforeach()
foreach(name mm xmm emm pmm tmm smm nmm x86)
  file(CONFIGURE OUTPUT "${folder}/x86/${name}intrin.h" CONTENT "#include \"immintrin.h\"\n")
endforeach()

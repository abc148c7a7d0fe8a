# Puts Khronos's headers in the sysroot, with lists of their functions for GetProcAddress.

set(include "${KILN_ROOT}/cache/sysroot/include")
foreach(folder EGL GL GLES2 GLES3 KHR)
  file(COPY "${KILN_GLVND_SOURCE}/include/${folder}" DESTINATION "${include}"
       REGEX "/glx[a-z]*\\.h$" EXCLUDE)
endforeach()

foreach(version 2 3)
  file(READ "${include}/GLES${version}/gl${version}.h" header)
  string(REGEX MATCHALL "GL_APIENTRY gl[A-Za-z0-9_]+" names "${header}")
  list(TRANSFORM names REPLACE "GL_APIENTRY gl(.*)" "GL_FUNCTION(\\1)")
  list(JOIN names "\n" text)
  file(CONFIGURE OUTPUT "${include}/bits/gles${version}_functions.h" CONTENT "@text@\n" @ONLY)
endforeach()

function(describe_to_pkg_config library version)
  string(TOLOWER ${library} name)
  file(CONFIGURE OUTPUT "${KILN_ROOT}/cache/sysroot/lib/pkgconfig/${name}.pc" @ONLY CONTENT
       "Name: @name@\nDescription: On WebGL\nVersion: @version@\nLibs: -l@library@\n")
endfunction()
describe_to_pkg_config(EGL 1.4)
describe_to_pkg_config(GL 1.2)
describe_to_pkg_config(GLESv2 3.0)

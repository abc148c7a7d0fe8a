# OpenGL ES and EGL are part of the system, so their targets have nothing to add.

set(OPENGL_INCLUDE_DIR "${EMSCRIPTEN_SYSROOT}/include")
set(OPENGL_INCLUDE_DIRS "${OPENGL_INCLUDE_DIR}")
set(OPENGL_EGL_INCLUDE_DIRS "${OPENGL_INCLUDE_DIR}")
set(OPENGL_LIBRARIES GL)
set(OPENGL_LIBRARY GL)
set(OPENGL_gl_LIBRARY GL)
set(OPENGL_opengl_LIBRARY GL)
set(OPENGL_egl_LIBRARY EGL)
set(OPENGL_GLU_FOUND FALSE)

foreach(_kiln_part GL OpenGL EGL GLES2 GLES3)
  set(OpenGL_${_kiln_part}_FOUND TRUE)
  if(NOT TARGET OpenGL::${_kiln_part})
    add_library(OpenGL::${_kiln_part} INTERFACE IMPORTED)
  endif()
endforeach()

include(FindPackageHandleStandardArgs)
find_package_handle_standard_args(OpenGL REQUIRED_VARS OPENGL_LIBRARIES HANDLE_COMPONENTS)

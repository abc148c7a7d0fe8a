// Functions of OpenGL ES by name. Those of version 3 are there only with KILN_GLES3.

#include <EGL/egl.h>
#include <GLES3/gl3.h>
#include <emscripten/html5_webgl.h>
#include <string.h>

typedef struct {
  const char* name;
  void* address;
} Function;

#define GL_FUNCTION(name) {#name, (void*)gl##name},

static const Function functions[] = {
#ifdef KILN_GLES3
#include <bits/gles3_functions.h>
#else
#include <bits/gles2_functions.h>
    // WebGL 1 has these as extensions.
    GL_FUNCTION(BindVertexArray) GL_FUNCTION(DeleteVertexArrays) GL_FUNCTION(GenVertexArrays)
        GL_FUNCTION(IsVertexArray) GL_FUNCTION(DrawArraysInstanced) GL_FUNCTION(DrawBuffers)
            GL_FUNCTION(DrawElementsInstanced) GL_FUNCTION(VertexAttribDivisor)
#endif
};

static bool is_suffix(const char* text) {
  static const char suffixes[][6] = {"", "ANGLE", "ARB", "EXT", "NV", "OES", "WEBGL"};
  for (size_t i = 0; i < sizeof suffixes / sizeof *suffixes; i++) {
    if (strcmp(text, suffixes[i]) == 0) return true;
  }
  return false;
}

void* emscripten_webgl_get_proc_address(const char* name) {
  if (!name || strncmp(name, "gl", 2) != 0) return NULL;
  name += 2;
  for (size_t i = 0; i < sizeof functions / sizeof *functions; i++) {
    const size_t length = strlen(functions[i].name);
    if (strncmp(name, functions[i].name, length) == 0 && is_suffix(name + length)) {
      return functions[i].address;
    }
  }
  return NULL;
}

void* emscripten_webgl1_get_proc_address(const char* name) {
  return emscripten_webgl_get_proc_address(name);
}

void* emscripten_webgl2_get_proc_address(const char* name) {
  return emscripten_webgl_get_proc_address(name);
}

__eglMustCastToProperFunctionPointerType eglGetProcAddress(const char* name) {
  return (__eglMustCastToProperFunctionPointerType)emscripten_webgl_get_proc_address(name);
}

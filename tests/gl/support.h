// What the programs that test OpenGL ES share. They draw on a canvas of SIZE by SIZE pixels.
#pragma once

#include <GLES3/gl3.h>
#include <emscripten/html5.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SIZE = 16 };

#define CHECK(condition) \
  ((condition) ? (void)0 : (void)printf("line %d: %s\n", __LINE__, #condition))

// As 0xRRGGBB, or -1 if there has been an error.
static inline int pixel(int x, int y) {
  GLubyte rgba[4];
  glReadPixels(x, y, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, rgba);
  return glGetError() ? -1 : rgba[0] << 16 | rgba[1] << 8 | rgba[2];
}

static inline EMSCRIPTEN_WEBGL_CONTEXT_HANDLE start_context(int version) {
  EmscriptenWebGLContextAttributes attributes;
  emscripten_webgl_init_context_attributes(&attributes);
  attributes.majorVersion = version;
  attributes.antialias = false;
  const EMSCRIPTEN_WEBGL_CONTEXT_HANDLE context =
      emscripten_webgl_create_context("#canvas", &attributes);
  emscripten_webgl_make_context_current(context);
  return context;
}

static inline GLint integer(GLenum name) {
  GLint value = -1;
  glGetIntegerv(name, &value);
  return value;
}

static inline GLuint compile(GLenum type, const char* source) {
  const GLuint shader = glCreateShader(type);
  glShaderSource(shader, 1, &source, NULL);
  glCompileShader(shader);
  return shader;
}

static inline GLuint use_program(const char* vertex, const char* fragment) {
  const GLuint program = glCreateProgram();
  glAttachShader(program, compile(GL_VERTEX_SHADER, vertex));
  glAttachShader(program, compile(GL_FRAGMENT_SHADER, fragment));
  glBindAttribLocation(program, 0, "position");
  glLinkProgram(program);
  glUseProgram(program);
  return program;
}

static inline GLuint buffer_with(GLenum target, const void* data, GLsizeiptr size) {
  GLuint buffer;
  glGenBuffers(1, &buffer);
  glBindBuffer(target, buffer);
  glBufferData(target, size, data, GL_STATIC_DRAW);
  return buffer;
}

// A strip over the left half.
static const GLfloat left_half[] = {-1, -1, 0, -1, -1, 1, 0, 1};

// A context with one triangle, whose place and colour are uniforms.
#pragma once

#include <GLES2/gl2.h>
#include <emscripten/html5.h>
#include <stdio.h>

static GLint place;
static GLint colour;
static GLfloat matrix[16] = {[0] = 1, [5] = 1, [10] = 1, [15] = 1};

static void attach(GLuint program, GLenum type, const char* source) {
  const GLuint shader = glCreateShader(type);
  glShaderSource(shader, 1, &source, NULL);
  glCompileShader(shader);
  glAttachShader(program, shader);
}

static void set_scene(void) {
  emscripten_set_canvas_element_size("#canvas", 8, 8);
  EmscriptenWebGLContextAttributes attributes;
  emscripten_webgl_init_context_attributes(&attributes);
  emscripten_webgl_make_context_current(emscripten_webgl_create_context("#canvas", &attributes));

  const GLuint program = glCreateProgram();
  attach(program, GL_VERTEX_SHADER,
         "attribute vec4 at; uniform mat4 place; void main() { gl_Position = place * at; }");
  attach(program, GL_FRAGMENT_SHADER,
         "uniform lowp vec4 colour; void main() { gl_FragColor = colour; }");
  glLinkProgram(program);
  glUseProgram(program);
  place = glGetUniformLocation(program, "place");
  colour = glGetUniformLocation(program, "colour");

  static const GLfloat corners[] = {-1, -1, 1, -1, 0, 1};
  GLuint buffer;
  glGenBuffers(1, &buffer);
  glBindBuffer(GL_ARRAY_BUFFER, buffer);
  glBufferData(GL_ARRAY_BUFFER, sizeof corners, corners, GL_STATIC_DRAW);
  glVertexAttribPointer(0, 2, GL_FLOAT, GL_FALSE, 0, NULL);
  glEnableVertexAttribArray(0);
}

static void draw(GLsizei vertices) {
  glUniformMatrix4fv(place, 1, GL_FALSE, matrix);
  glUniform4f(colour, 1, 128 / 255.0F, 0, 1);
  glDrawArrays(GL_TRIANGLES, 0, vertices);
}

// Waits until all is drawn.
static void print_centre(void) {
  GLubyte rgba[4];
  glReadPixels(4, 4, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, rgba);
  printf("%d %d %d\n", rgba[0], rgba[1], rgba[2]);
}

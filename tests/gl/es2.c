// OpenGL ES 2 through EGL, linked with -sFULL_ES2. Prints the checks that fail.

#include <EGL/egl.h>

#include "support.h"

static void start(void) {
  emscripten_set_canvas_element_size("#canvas", SIZE, SIZE);
  EGLDisplay display = eglGetDisplay(EGL_DEFAULT_DISPLAY);
  EGLConfig config;
  EGLint value;
  const EGLint wishes[] = {EGL_STENCIL_SIZE, 1, EGL_NONE};
  CHECK(!eglChooseConfig(display, wishes, &config, 1, &value));
  CHECK(eglGetError() == EGL_NOT_INITIALIZED && eglInitialize(display, NULL, NULL));
  CHECK(eglChooseConfig(display, wishes, &config, 1, &value) && value == 1);
  EGLSurface surface = eglCreateWindowSurface(display, config, 0, NULL);
  CHECK(!eglCreateContext(display, config, NULL,
                          (EGLint[]){EGL_CONTEXT_CLIENT_VERSION, 3, EGL_NONE}));
  EGLContext context =
      eglCreateContext(display, config, NULL, (EGLint[]){EGL_CONTEXT_CLIENT_VERSION, 2, EGL_NONE});
  CHECK(eglMakeCurrent(display, surface, surface, context) && eglGetCurrentContext() == context);
  CHECK(eglQuerySurface(display, surface, EGL_WIDTH, &value) && value == SIZE);
  CHECK(eglSwapBuffers(display, surface) && integer(GL_STENCIL_BITS) == 8);
}

static void check_state(void) {
  CHECK(strncmp((const char*)glGetString(GL_VERSION), "OpenGL ES 2.0", 13) == 0);
  CHECK(strstr((const char*)glGetString(GL_EXTENSIONS), "GL_OES_vertex_array_object"));
  CHECK(!glGetString(1) && glGetError() == GL_INVALID_ENUM && !glGetError());
  GLint values[4];
  glGetIntegerv(GL_VIEWPORT, values);
  CHECK(values[2] == SIZE && integer(GL_ARRAY_BUFFER_BINDING) == 0);
  glClearColor(0, 0, 1, 1);
  glGetIntegerv(GL_COLOR_CLEAR_VALUE, values);
  CHECK(values[0] == 0 && values[2] == INT32_MAX);
  CHECK(!eglGetProcAddress("glTexStorage2D") && !eglGetProcAddress("glClearX"));
  ((PFNGLCLEARPROC)eglGetProcAddress("glClear"))(GL_COLOR_BUFFER_BIT);
  CHECK(pixel(0, 0) == 0x0000ff);

  const GLuint broken = compile(GL_VERTEX_SHADER, "nonsense");
  char log[6];
  glGetShaderiv(broken, GL_COMPILE_STATUS, values);
  glGetShaderInfoLog(broken, sizeof log, values + 1, log);
  CHECK(!values[0] && values[1] == 5 && strcmp(log, "ERROR") == 0);
  glDeleteShader(broken);
  CHECK(!glIsShader(broken));
}

// Returns the location of the colour.
static GLint check_uniforms(void) {
  const GLuint program = use_program(
      "attribute vec4 position; uniform mat4 turn; void main() { gl_Position = turn * position; }",
      "precision mediump float; uniform vec4 tints[2]; uniform sampler2D image;"
      "void main() { gl_FragColor = tints[0] + tints[1] + texture2D(image, vec2(.5, .75)); }");
  const GLint tints = glGetUniformLocation(program, "tints");
  CHECK(glGetUniformLocation(program, "tints[1]") == tints + 1);
  CHECK(glGetUniformLocation(program, "tints[2]") == -1 &&
        glGetUniformLocation(program, "x") == -1);
  const GLfloat identity[16] = {[0] = 1, [5] = 1, [10] = 1, [15] = 1};
  glUniformMatrix4fv(glGetUniformLocation(program, "turn"), 1, GL_FALSE, identity);
  glUniform1f(-1, 0);
  GLfloat tint[4];
  // More arrays than the glue keeps views of.
  static GLfloat many[3000][4];
  for (int i = 0; i < 3000; i++) {
    many[i][0] = (GLfloat)i;
    glUniform4fv(tints + 1, 1, many[i]);
  }
  glGetUniformfv(program, tints + 1, tint);
  CHECK(tint[0] == 2999);
  glUniform4fv(tints, 2, (GLfloat[]){1, 0, 0, 1, 0, 0, 0, 0.5F});
  glGetUniformfv(program, tints + 1, tint);
  GLint length;
  glGetProgramiv(program, GL_ACTIVE_UNIFORM_MAX_LENGTH, &length);
  CHECK(tint[3] == 0.5F && length == sizeof "tints[0]" && integer(GL_CURRENT_PROGRAM) == program);
  return tints;
}

static void check_client_arrays(GLint tint) {
  const GLushort indices[] = {0, 1, 2, 3};
  glEnableVertexAttribArray(0);
  glVertexAttribPointer(0, 2, GL_FLOAT, GL_FALSE, 0, left_half);
  glDrawElements(GL_TRIANGLE_STRIP, 4, GL_UNSIGNED_SHORT, indices);
  CHECK(pixel(7, 15) == 0xff0000 && pixel(8, 15) == 0x0000ff);
  glUniform4f(tint, 0, 1, 0, 1);
  glDrawArrays(GL_TRIANGLES, 1, 3);
  CHECK(pixel(7, 15) == 0x00ff00 && pixel(0, 0) == 0xff0000);
  CHECK(!integer(GL_ARRAY_BUFFER_BINDING) && !integer(GL_ELEMENT_ARRAY_BUFFER_BINDING));
  buffer_with(GL_ELEMENT_ARRAY_BUFFER, NULL, sizeof indices);
  glBufferSubData(GL_ELEMENT_ARRAY_BUFFER, 0, sizeof indices, indices);
  glUniform4f(tint, 0, 0, 0, 1);
  glDrawElements(GL_TRIANGLES, 3, GL_UNSIGNED_SHORT, (void*)2);
  CHECK(pixel(7, 15) == 0 && pixel(0, 0) == 0xff0000);
}

static void check_textures_and_extensions(void) {
  GLuint name;
  ((PFNGLGENVERTEXARRAYSPROC)eglGetProcAddress("glGenVertexArraysOES"))(1, &name);
  glBindVertexArray(name);
  const GLuint buffer = buffer_with(GL_ARRAY_BUFFER, left_half, sizeof left_half);
  glEnableVertexAttribArray(0);
  glVertexAttribPointer(0, 2, GL_FLOAT, GL_FALSE, 0, NULL);
  CHECK(integer(GL_ARRAY_BUFFER_BINDING) == buffer);

  // Memory grows, which empties every view of it.
  void* volatile block = malloc(64 << 20);
  glGenTextures(1, &name);
  glBindTexture(GL_TEXTURE_2D, name);
  glTexParameteriv(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, &(GLint){GL_NEAREST});
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
  const GLubyte padded_rows[] = {1, 2, 3, 0, 0x12, 0x34, 0x56};
  glTexImage2D(GL_TEXTURE_2D, 0, GL_RGB, 1, 2, 0, GL_RGB, GL_UNSIGNED_BYTE, padded_rows);
  glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, 1);
  CHECK(pixel(0, 0) == 0x123456);
  glDeleteTextures(1, &name);
  // A buffer takes the name over, and is no texture.
  const GLuint other = buffer_with(GL_ARRAY_BUFFER, NULL, 4);
  glDeleteTextures(1, &name);
  CHECK(!glIsTexture(name) && glIsBuffer(other));
  free(block);
}

int main(void) {
  start();
  check_state();
  check_client_arrays(check_uniforms());
  check_textures_and_extensions();
  puts("done");
}

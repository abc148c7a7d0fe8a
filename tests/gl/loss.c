// Draws before, during and after the loss of a WebGL 1 context. Linked with -sFULL_ES2.

#include "support.h"

static EMSCRIPTEN_WEBGL_CONTEXT_HANDLE context;

// Everything that a program does to start, which it may also do while the context is lost.
static int draw(void) {
  const GLuint program =
      use_program("attribute vec4 position; void main() { gl_Position = position; }",
                  "uniform lowp vec4 tint; void main() { gl_FragColor = tint; }");
  GLint value;
  char text[8];
  glGetProgramiv(program, GL_ACTIVE_UNIFORM_MAX_LENGTH, &value);
  glGetProgramInfoLog(program, sizeof text, NULL, text);
  glGetAttribLocation(program, "position");
  glGetString(GL_EXTENSIONS);
  glUniform4f(glGetUniformLocation(program, "tint"), 1, 0, 1, 1);
  GLuint array;
  glGenVertexArrays(1, &array);
  glBindVertexArray(array);
  buffer_with(GL_ARRAY_BUFFER, left_half, sizeof left_half);
  glBindVertexArray(0);
  glBindBuffer(GL_ARRAY_BUFFER, 0);
  glEnableVertexAttribArray(0);
  glVertexAttribPointer(0, 2, GL_FLOAT, GL_FALSE, 0, left_half);
  glDrawElementsInstanced(GL_TRIANGLE_STRIP, 4, GL_UNSIGNED_BYTE, (GLubyte[]){0, 1, 2, 3}, 1);
  glDeleteProgram(program);
  return pixel(0, 0);
}

static bool on_restored(int type, const void* event, void* data) {
  CHECK(!emscripten_is_webgl_context_lost(context) && draw() == 0xff00ff);
  puts("done");
  emscripten_force_exit(0);
}

static bool on_lost(int type, const void* event, void* data) {
  CHECK(emscripten_is_webgl_context_lost(context) && draw() == -1);
  EM_ASM(setTimeout(Module.loss.restoreContext.bind(Module.loss)));
  return true;
}

int main(void) {
  emscripten_set_canvas_element_size("#canvas", SIZE, SIZE);
  emscripten_set_webglcontextlost_callback("#canvas", NULL, false, on_lost);
  emscripten_set_webglcontextrestored_callback("#canvas", NULL, false, on_restored);
  context = start_context(1);
  CHECK(draw() == 0xff00ff);
  EM_ASM((Module.loss = GLctx.getExtension("WEBGL_lose_context")).loseContext());
  emscripten_exit_with_live_runtime();
}

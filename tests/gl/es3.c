// OpenGL ES 3 through html5_webgl.h. Prints the checks that fail.

#include "support.h"

static void check_uniform_blocks(void) {
  const GLuint program = use_program(
      "#version 300 es\nin vec2 position; uniform mat3x2 move; void main() {"
      "gl_Position = vec4(move * vec3(position, gl_InstanceID), 0, 1); }",
      "#version 300 es\nprecision mediump float; uniform Paint { vec4 tint; }; out vec4 colour;"
      "uniform uvec2 blue; uniform mediump sampler3D image; void main() {"
      "colour = tint + vec4(0, 0, float(blue.y) / 255., 0) + texture(image, vec3(0)); }");
  glUniformMatrix3x2fv(glGetUniformLocation(program, "move"), 1, 0, (GLfloat[]){1, 0, 0, 1, 1, 0});
  glUniform2uiv(glGetUniformLocation(program, "blue"), 1, (GLuint[]){0, 7});
  const GLuint block = glGetUniformBlockIndex(program, "Paint");
  GLint size;
  glGetActiveUniformBlockiv(program, block, GL_UNIFORM_BLOCK_DATA_SIZE, &size);
  CHECK(size == 16 && glGetUniformBlockIndex(program, "x") == GL_INVALID_INDEX);
  glUniformBlockBinding(program, block, 2);
  const GLuint paint = buffer_with(GL_UNIFORM_BUFFER, (GLfloat[]){0, 1, 0, 1}, size);
  glBindBufferBase(GL_UNIFORM_BUFFER, 2, paint);
  glGetIntegeri_v(GL_UNIFORM_BUFFER_BINDING, 2, &size);
  GLfloat* tint = glMapBufferRange(GL_UNIFORM_BUFFER, 0, 8, GL_MAP_READ_BIT | GL_MAP_WRITE_BIT);
  CHECK(size == paint && tint[1] == 1);
  tint[0] = 1;
  tint[1] = 0;
  CHECK(glUnmapBuffer(GL_UNIFORM_BUFFER));

  buffer_with(GL_ARRAY_BUFFER, left_half, sizeof left_half);
  glEnableVertexAttribArray(0);
  glVertexAttribPointer(0, 2, GL_FLOAT, GL_FALSE, 0, NULL);
  glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, 2);
  CHECK(pixel(0, 0) == 0xff0007 && pixel(15, 15) == 0xff0007);
}

static void check_pixel_buffers(void) {
  GLuint name;
  glGenTextures(1, &name);
  glBindTexture(GL_TEXTURE_3D, name);
  glTexStorage3D(GL_TEXTURE_3D, 1, GL_RGBA8, 1, 1, 1);
  buffer_with(GL_PIXEL_UNPACK_BUFFER, (GLubyte[]){9, 9, 9, 9, 0, 0x40, 0, 0}, 8);
  glTexSubImage3D(GL_TEXTURE_3D, 0, 0, 0, 0, 1, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, (void*)4);
  glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
  CHECK(pixel(0, 0) == 0xff4007);

  glGenFramebuffers(1, &name);
  glBindFramebuffer(GL_FRAMEBUFFER, name);
  glGenRenderbuffers(1, &name);
  glBindRenderbuffer(GL_RENDERBUFFER, name);
  glRenderbufferStorage(GL_RENDERBUFFER, GL_RGBA8, 1, 1);
  glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT1, GL_RENDERBUFFER, name);
  glDrawBuffers(2, (GLenum[]){GL_NONE, GL_COLOR_ATTACHMENT1});
  glClearBufferfv(GL_COLOR, 1, (GLfloat[]){0, 1, 1, 1});
  glReadBuffer(GL_COLOR_ATTACHMENT1);
  CHECK(pixel(0, 0) == 0x00ffff);
}

static void check_objects(void) {
  GLuint name;
  GLint value;
  glGenSamplers(1, &name);
  glSamplerParameteri(name, GL_TEXTURE_WRAP_R, GL_MIRRORED_REPEAT);
  glGetSamplerParameteriv(name, GL_TEXTURE_WRAP_R, &value);
  CHECK(value == GL_MIRRORED_REPEAT);
  glGenQueries(1, &name);
  glBeginQuery(GL_ANY_SAMPLES_PASSED, name);
  glGetQueryiv(GL_ANY_SAMPLES_PASSED, GL_CURRENT_QUERY, &value);
  glEndQuery(GL_ANY_SAMPLES_PASSED);
  CHECK(value == name);
  GLsync fence = glFenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0);
  CHECK(glIsSync(fence) && glClientWaitSync(fence, 0, GL_TIMEOUT_IGNORED) != GL_WAIT_FAILED);
  glWaitSync(fence, 0, GL_TIMEOUT_IGNORED);
  glDeleteSync(fence);
  GLint64 limit = 0;
  glGetInteger64v(GL_MAX_ELEMENT_INDEX, &limit);
  CHECK(limit >= 0xffffff && !glGetError());
}

int main(void) {
  emscripten_set_canvas_element_size("#canvas", SIZE, SIZE);
  EmscriptenWebGLContextAttributes attributes;
  emscripten_webgl_init_context_attributes(&attributes);
  attributes.majorVersion = 2;
  attributes.antialias = false;
  CHECK(!emscripten_webgl_create_context("#absent", &attributes));
  const EMSCRIPTEN_WEBGL_CONTEXT_HANDLE context =
      emscripten_webgl_create_context("#canvas", &attributes);
  if (!context) return puts("no context"), 0;
  emscripten_webgl_make_context_current(context);
  memset(&attributes, 0, sizeof attributes);
  emscripten_webgl_get_context_attributes(context, &attributes);
  CHECK(attributes.majorVersion == 2 && attributes.depth && !attributes.antialias);
  CHECK(emscripten_webgl_enable_extension(context, "WEBGL_lose_context"));
  CHECK(integer(GL_MAJOR_VERSION) == 3);
  CHECK(glGetStringi(GL_EXTENSIONS, integer(GL_NUM_EXTENSIONS) - 1));
  CHECK(emscripten_webgl_get_proc_address("glTexStorage2D") == (void*)glTexStorage2D);

  check_uniform_blocks();
  check_pixel_buffers();
  check_objects();
  CHECK(!emscripten_webgl_destroy_context(context) && !emscripten_webgl_get_current_context());
  puts("done");
}

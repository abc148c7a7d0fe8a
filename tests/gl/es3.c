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
  glBindFramebuffer(GL_FRAMEBUFFER, 0);
  glBindBuffer(GL_PIXEL_UNPACK_BUFFER, 0);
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

static void check_transform_feedback(void) {
  const GLuint program = use_program(
      "#version 300 es\nin vec2 position; out float sum; void main() {"
      "sum = position.x + 10. * position.y; }",
      "#version 300 es\nout lowp vec4 colour; void main() { colour = vec4(0); }");
  glTransformFeedbackVaryings(program, 1, (const char*[]){"sum"}, GL_INTERLEAVED_ATTRIBS);
  glLinkProgram(program);
  glUseProgram(program);
  char name[8];
  GLint length;
  GLsizei size;
  GLenum type;
  glGetProgramiv(program, GL_TRANSFORM_FEEDBACK_VARYING_MAX_LENGTH, &length);
  glGetTransformFeedbackVarying(program, 0, sizeof name, NULL, &size, &type, name);
  CHECK(length == 4 && size == 1 && type == GL_FLOAT && strcmp(name, "sum") == 0);

  GLuint feedback;
  glGenTransformFeedbacks(1, &feedback);
  glBindTransformFeedback(GL_TRANSFORM_FEEDBACK, feedback);
  glBindBufferRange(GL_TRANSFORM_FEEDBACK_BUFFER, 0,
                    buffer_with(GL_TRANSFORM_FEEDBACK_BUFFER, NULL, 16), 4, 12);
  glEnable(GL_RASTERIZER_DISCARD);
  glBeginTransformFeedback(GL_POINTS);
  glDrawArrays(GL_POINTS, 0, 3);
  glEndTransformFeedback();
  glDisable(GL_RASTERIZER_DISCARD);
  const GLfloat* sums = glMapBufferRange(GL_TRANSFORM_FEEDBACK_BUFFER, 4, 12, GL_MAP_READ_BIT);
  CHECK(sums[0] == -11 && sums[1] == -10 && sums[2] == 9);
  CHECK(glUnmapBuffer(GL_TRANSFORM_FEEDBACK_BUFFER) && glIsTransformFeedback(feedback));
  glDeleteTransformFeedbacks(1, &feedback);
  CHECK(!glIsTransformFeedback(feedback) && !glGetError());
}

static void check_compressed_textures(void) {
  enum { DXT1 = 0x83F0, BLOCK = 8 };
  use_program("attribute vec4 position; void main() { gl_Position = position; }",
              "uniform sampler2D image; void main() { gl_FragColor = texture2D(image, vec2(0)); }");
  GLuint name;
  glGenTextures(1, &name);
  glBindTexture(GL_TEXTURE_2D, name);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
  // Blocks of one colour each, in 5, 6 and 5 bits.
  const GLushort blocks[][4] = {{0xf800}, {0x07e0}, {0x001f}};
  glCompressedTexImage2D(GL_TEXTURE_2D, 0, DXT1, 4, 4, 0, BLOCK, blocks[0]);
  glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
  CHECK(pixel(0, 0) == 0xff0000 && integer(GL_NUM_COMPRESSED_TEXTURE_FORMATS) > 0);
  glCompressedTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, 4, 4, DXT1, BLOCK, blocks[1]);
  glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
  CHECK(pixel(0, 0) == 0x00ff00);
  buffer_with(GL_PIXEL_UNPACK_BUFFER, blocks, sizeof blocks);
  glCompressedTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, 4, 4, DXT1, BLOCK, (void*)16);
  glBindBuffer(GL_PIXEL_UNPACK_BUFFER, 0);
  glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
  CHECK(pixel(0, 0) == 0x0000ff);
}

int main(void) {
  emscripten_set_canvas_element_size("#canvas", SIZE, SIZE);
  EmscriptenWebGLContextAttributes attributes = {};
  CHECK(!emscripten_webgl_create_context("#absent", &attributes));
  const EMSCRIPTEN_WEBGL_CONTEXT_HANDLE context = start_context(2);
  if (!context) return puts("no context"), 0;
  emscripten_webgl_get_context_attributes(context, &attributes);
  CHECK(attributes.majorVersion == 2 && attributes.depth && !attributes.antialias);
  CHECK(emscripten_webgl_enable_extension(context, "WEBGL_lose_context"));
  CHECK(integer(GL_MAJOR_VERSION) == 3);
  CHECK(glGetStringi(GL_EXTENSIONS, integer(GL_NUM_EXTENSIONS) - 1));
  CHECK(emscripten_webgl_get_proc_address("glTexStorage2D") == (void*)glTexStorage2D);

  check_uniform_blocks();
  check_pixel_buffers();
  check_transform_feedback();
  check_compressed_textures();
  check_objects();
  CHECK(!emscripten_webgl_destroy_context(context) && !emscripten_webgl_get_current_context());
  puts("done");
}

// A frame as a game might draw it: sprites with matrices of their own, and uploads of many sizes.
#pragma once

#include "scene.h"

enum { SPRITES = 2000, UPLOADS = 50 };

static void set_frame_scene(void) {
  set_scene();
  glBufferData(GL_ARRAY_BUFFER, 1 << 16, NULL, GL_DYNAMIC_DRAW);
  GLuint texture;
  glGenTextures(1, &texture);
  glBindTexture(GL_TEXTURE_2D, texture);
  glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, 2, 2, 0, GL_RGBA, GL_UNSIGNED_BYTE, NULL);
}

static void draw_frame(void) {
  static GLfloat sprites[SPRITES][16];
  for (int i = 0; i < UPLOADS; i++) {
    glBufferSubData(GL_ARRAY_BUFFER, 0, 8 * (i + 1), sprites);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, 2, 2, GL_RGBA, GL_UNSIGNED_BYTE, sprites[i]);
  }
  // This one passes its colour as numbers.
  draw(2);
  for (int i = 0; i < SPRITES; i++) {
    glUniformMatrix4fv(place, 1, GL_FALSE, sprites[i]);
    glUniform4fv(colour, 1, sprites[i]);
    glDrawArrays(GL_TRIANGLES, 0, 2);
  }
}

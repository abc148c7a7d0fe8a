#include "scene.h"

int main(void) {
  set_scene();
  glClear(GL_COLOR_BUFFER_BIT);
  draw(3);
  print_centre();
}

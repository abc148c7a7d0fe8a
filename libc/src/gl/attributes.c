#include <emscripten/html5_webgl.h>
#include <stddef.h>

#define CHECK_OFFSET(field, offset)                                             \
  _Static_assert(offsetof(EmscriptenWebGLContextAttributes, field) == (offset), \
                 "js-glue/host/gl-contexts.js reads it there")
CHECK_OFFSET(powerPreference, 8);
CHECK_OFFSET(failIfMajorPerformanceCaveat, 12);
CHECK_OFFSET(majorVersion, 16);
CHECK_OFFSET(enableExtensionsByDefault, 24);
CHECK_OFFSET(explicitSwapControl, 25);

void emscripten_webgl_init_context_attributes(EmscriptenWebGLContextAttributes* attributes) {
  *attributes = (EmscriptenWebGLContextAttributes){.alpha = true,
                                                   .depth = true,
                                                   .antialias = true,
                                                   .premultipliedAlpha = true,
                                                   .majorVersion = 1,
                                                   .enableExtensionsByDefault = true};
}

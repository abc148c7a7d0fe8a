// EGL 1.4 with one display and one window, which is Module.canvas.

#include <EGL/egl.h>
#include <emscripten/html5_webgl.h>

// A configuration's handle is 1 more than the set of buffers that it has.
enum { ALPHA = 1, DEPTH = 2, STENCIL = 4, MULTISAMPLE = 8, CONFIG_COUNT = 16 };

#define DISPLAY ((EGLDisplay)1)
#define WINDOW ((EGLSurface)1)

static EGLint error = EGL_SUCCESS;
static bool is_initialized;
static EGLSurface current_surface;
// A canvas has only one context, so this is the configuration of both.
static EGLConfig window_config;

static EGLBoolean report(EGLint code) {
  error = code;
  return code == EGL_SUCCESS;
}

static EGLBoolean require(bool condition, EGLint code) {
  return report(condition ? EGL_SUCCESS : code);
}

static EGLBoolean check_display(EGLDisplay display) {
  return require(display == DISPLAY, EGL_BAD_DISPLAY) &&
         require(is_initialized, EGL_NOT_INITIALIZED);
}

static uintptr_t buffers_of(EGLConfig config) { return (uintptr_t)config - 1; }

static EGLBoolean check_config(EGLDisplay display, EGLConfig config) {
  return check_display(display) && require(buffers_of(config) < CONFIG_COUNT, EGL_BAD_CONFIG);
}

static EGLBoolean check_surface(EGLDisplay display, EGLSurface surface) {
  return check_display(display) && require(surface == WINDOW, EGL_BAD_SURFACE);
}

static EGLBoolean answer(EGLint* result, EGLint value) {
  if (result) *result = value;
  return require(result, EGL_BAD_PARAMETER);
}

EGLint eglGetError(void) {
  const EGLint last = error;
  error = EGL_SUCCESS;
  return last;
}

EGLDisplay eglGetDisplay(EGLNativeDisplayType native) { return DISPLAY; }

EGLBoolean eglInitialize(EGLDisplay display, EGLint* major, EGLint* minor) {
  if (!require(display == DISPLAY, EGL_BAD_DISPLAY)) return EGL_FALSE;
  if (major) *major = 1;
  if (minor) *minor = 4;
  is_initialized = true;
  return EGL_TRUE;
}

EGLBoolean eglTerminate(EGLDisplay display) {
  if (display == DISPLAY) is_initialized = false;
  return require(display == DISPLAY, EGL_BAD_DISPLAY);
}

const char* eglQueryString(EGLDisplay display, EGLint name) {
  if (!check_display(display)) return NULL;
  switch (name) {
    case EGL_CLIENT_APIS:
      return "OpenGL_ES";
    case EGL_EXTENSIONS:
      return "";
    case EGL_VENDOR:
      return "Kiln";
    case EGL_VERSION:
      return "1.4 Kiln";
    default:
      report(EGL_BAD_PARAMETER);
      return NULL;
  }
}

EGLBoolean eglBindAPI(EGLenum api) { return require(api == EGL_OPENGL_ES_API, EGL_BAD_PARAMETER); }

EGLenum eglQueryAPI(void) { return EGL_OPENGL_ES_API; }

// Returns -1 for what is no attribute.
static EGLint config_attribute(uintptr_t buffers, EGLint name) {
  switch (name) {
    case EGL_CONFIG_ID:
      return (EGLint)buffers + 1;
    case EGL_RED_SIZE:
    case EGL_GREEN_SIZE:
    case EGL_BLUE_SIZE:
      return 8;
    case EGL_ALPHA_SIZE:
      return buffers & ALPHA ? 8 : 0;
    case EGL_BUFFER_SIZE:
      return buffers & ALPHA ? 32 : 24;
    case EGL_DEPTH_SIZE:
      return buffers & DEPTH ? 24 : 0;
    case EGL_STENCIL_SIZE:
      return buffers & STENCIL ? 8 : 0;
    case EGL_SAMPLES:
      return buffers & MULTISAMPLE ? 4 : 0;
    case EGL_SAMPLE_BUFFERS:
      return buffers & MULTISAMPLE ? 1 : 0;
    case EGL_COLOR_BUFFER_TYPE:
      return EGL_RGB_BUFFER;
    case EGL_SURFACE_TYPE:
      return EGL_WINDOW_BIT;
    case EGL_CONFORMANT:
    case EGL_RENDERABLE_TYPE:
      return EGL_OPENGL_ES2_BIT | EGL_OPENGL_ES3_BIT;
    case EGL_CONFIG_CAVEAT:
    case EGL_NATIVE_VISUAL_TYPE:
    case EGL_TRANSPARENT_TYPE:
      return EGL_NONE;
    case EGL_MAX_SWAP_INTERVAL:
      return 4;
    default:
      return name >= EGL_BUFFER_SIZE && name <= EGL_CONFORMANT ? 0 : -1;
  }
}

EGLBoolean eglGetConfigAttrib(EGLDisplay display, EGLConfig config, EGLint name, EGLint* result) {
  const EGLint value = config_attribute(buffers_of(config), name);
  return check_config(display, config) && require(value >= 0, EGL_BAD_ATTRIBUTE) &&
         answer(result, value);
}

// The browser picks the sizes, so a request for any size only asks for the buffer.
static uintptr_t buffer_asked_by(EGLint name, EGLint value) {
  if (value <= 0) return 0;
  switch (name) {
    case EGL_ALPHA_SIZE:
      return ALPHA;
    case EGL_BUFFER_SIZE:
      return value > 24 ? ALPHA : 0;
    case EGL_DEPTH_SIZE:
      return DEPTH;
    case EGL_STENCIL_SIZE:
      return STENCIL;
    case EGL_SAMPLES:
    case EGL_SAMPLE_BUFFERS:
      return MULTISAMPLE;
    default:
      return 0;
  }
}

EGLBoolean eglChooseConfig(EGLDisplay display, const EGLint* wishes, EGLConfig* configs,
                           EGLint room, EGLint* count) {
  if (!check_display(display) || !answer(count, 0)) return EGL_FALSE;
  uintptr_t needed = 0;
  EGLint id = EGL_DONT_CARE;
  for (; wishes && wishes[0] != EGL_NONE; wishes += 2) {
    needed |= buffer_asked_by(wishes[0], wishes[1]);
    if (wishes[0] == EGL_CONFIG_ID) id = wishes[1];
  }
  for (uintptr_t buffers = 0; buffers < CONFIG_COUNT && (!configs || *count < room); buffers++) {
    if (id == EGL_DONT_CARE ? (buffers & needed) != needed : buffers + 1 != id) continue;
    if (configs) configs[*count] = (EGLConfig)(buffers + 1);
    ++*count;
  }
  return EGL_TRUE;
}

EGLBoolean eglGetConfigs(EGLDisplay display, EGLConfig* configs, EGLint room, EGLint* count) {
  return eglChooseConfig(display, NULL, configs, room, count);
}

EGLSurface eglCreateWindowSurface(EGLDisplay display, EGLConfig config, EGLNativeWindowType window,
                                  const EGLint* attributes) {
  if (!check_config(display, config)) return EGL_NO_SURFACE;
  window_config = config;
  return WINDOW;
}

EGLBoolean eglDestroySurface(EGLDisplay display, EGLSurface surface) {
  return check_surface(display, surface);
}

EGLBoolean eglQuerySurface(EGLDisplay display, EGLSurface surface, EGLint name, EGLint* result) {
  if (!check_surface(display, surface)) return EGL_FALSE;
  int width = 0;
  int height = 0;
  emscripten_get_canvas_element_size(NULL, &width, &height);
  switch (name) {
    case EGL_WIDTH:
      return answer(result, width);
    case EGL_HEIGHT:
      return answer(result, height);
    case EGL_CONFIG_ID:
      return eglGetConfigAttrib(display, window_config, name, result);
    case EGL_RENDER_BUFFER:
      return answer(result, EGL_BACK_BUFFER);
    case EGL_SWAP_BEHAVIOR:
      return answer(result, EGL_BUFFER_DESTROYED);
    case EGL_MULTISAMPLE_RESOLVE:
      return answer(result, EGL_MULTISAMPLE_RESOLVE_DEFAULT);
    case EGL_HORIZONTAL_RESOLUTION:
    case EGL_VERTICAL_RESOLUTION:
    case EGL_PIXEL_ASPECT_RATIO:
      return answer(result, EGL_UNKNOWN);
    default:
      return report(EGL_BAD_ATTRIBUTE);
  }
}

EGLContext eglCreateContext(EGLDisplay display, EGLConfig config, EGLContext shared,
                            const EGLint* wishes) {
  if (!check_config(display, config)) return EGL_NO_CONTEXT;
  EGLint version = 1;
  for (; wishes && wishes[0] != EGL_NONE; wishes += 2) {
    if (wishes[0] == EGL_CONTEXT_CLIENT_VERSION) version = wishes[1];
  }
  if (!require(version == 2 || version == 3, EGL_BAD_CONFIG)) return EGL_NO_CONTEXT;

  const uintptr_t buffers = buffers_of(config);
  EmscriptenWebGLContextAttributes attributes;
  emscripten_webgl_init_context_attributes(&attributes);
  attributes.alpha = buffers & ALPHA;
  attributes.depth = buffers & DEPTH;
  attributes.stencil = buffers & STENCIL;
  attributes.antialias = buffers & MULTISAMPLE;
  attributes.majorVersion = version - 1;
  EGLContext context = (EGLContext)emscripten_webgl_create_context(NULL, &attributes);
  if (require(context, EGL_BAD_MATCH)) window_config = config;
  return context;
}

EGLBoolean eglDestroyContext(EGLDisplay display, EGLContext context) {
  return check_display(display) &&
         require(!emscripten_webgl_destroy_context((uintptr_t)context), EGL_BAD_CONTEXT);
}

EGLBoolean eglQueryContext(EGLDisplay display, EGLContext context, EGLint name, EGLint* result) {
  EmscriptenWebGLContextAttributes attributes;
  const bool exists = !emscripten_webgl_get_context_attributes((uintptr_t)context, &attributes);
  if (!check_display(display) || !require(exists, EGL_BAD_CONTEXT)) return EGL_FALSE;
  switch (name) {
    case EGL_CONFIG_ID:
      return eglGetConfigAttrib(display, window_config, name, result);
    case EGL_CONTEXT_CLIENT_TYPE:
      return answer(result, EGL_OPENGL_ES_API);
    case EGL_CONTEXT_CLIENT_VERSION:
      return answer(result, attributes.majorVersion + 1);
    case EGL_RENDER_BUFFER:
      return answer(result, EGL_BACK_BUFFER);
    default:
      return report(EGL_BAD_ATTRIBUTE);
  }
}

EGLBoolean eglMakeCurrent(EGLDisplay display, EGLSurface draw, EGLSurface read,
                          EGLContext context) {
  if (!require(display == DISPLAY, EGL_BAD_DISPLAY) ||
      !require(draw == read && (!draw || draw == WINDOW), EGL_BAD_SURFACE) ||
      !require(!emscripten_webgl_make_context_current((uintptr_t)context), EGL_BAD_CONTEXT)) {
    return EGL_FALSE;
  }
  current_surface = draw;
  return EGL_TRUE;
}

EGLContext eglGetCurrentContext(void) { return (EGLContext)emscripten_webgl_get_current_context(); }

EGLDisplay eglGetCurrentDisplay(void) { return eglGetCurrentContext() ? DISPLAY : EGL_NO_DISPLAY; }

EGLSurface eglGetCurrentSurface(EGLint which) {
  return eglGetCurrentContext() ? current_surface : EGL_NO_SURFACE;
}

EGLBoolean eglReleaseThread(void) {
  return eglMakeCurrent(DISPLAY, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
}

// The browser shows the canvas when the program returns to it.
EGLBoolean eglSwapBuffers(EGLDisplay display, EGLSurface surface) {
  const uintptr_t context = emscripten_webgl_get_current_context();
  return check_surface(display, surface) && require(context, EGL_BAD_SURFACE) &&
         require(!emscripten_is_webgl_context_lost(context), EGL_CONTEXT_LOST);
}

EGLBoolean eglSwapInterval(EGLDisplay display, EGLint interval) {
  if (!check_display(display)) return EGL_FALSE;
  if (interval > 0)
    emscripten_set_main_loop_timing(EM_TIMING_RAF, interval);
  else
    emscripten_set_main_loop_timing(EM_TIMING_SETTIMEOUT, 0);
  return EGL_TRUE;
}

// Nothing else draws on the canvas, so there is nothing to wait for.
EGLBoolean eglWaitClient(void) { return report(EGL_SUCCESS); }

EGLBoolean eglWaitGL(void) { return eglWaitClient(); }

EGLBoolean eglWaitNative(EGLint engine) { return eglWaitClient(); }

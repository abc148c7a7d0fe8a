/* C functions whose bodies are JavaScript. */
#ifndef _EMSCRIPTEN_EM_JS_H
#define _EMSCRIPTEN_EM_JS_H

#include <emscripten/em_macros.h>

/* Nothing refers to the string, so it never reaches the linked module. */
#define _EM_JS(result, name, parameters, body) \
  _EM_EXTERN_C result name parameters;         \
  _EM_EXTERN_C const char __em_js_##name[];    \
  const char __em_js_##name[] = _EM_RECORD("function", #name "\n" #parameters "\n" body);

#define EM_JS(result, name, parameters, ...) _EM_JS(result, name, parameters, #__VA_ARGS__)

#define EM_ASYNC_JS(...) _Static_assert(0, "EM_ASYNC_JS is not supported yet");

#endif

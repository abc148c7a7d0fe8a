/* C functions whose bodies are JavaScript. */
#ifndef _EMSCRIPTEN_EM_JS_H
#define _EMSCRIPTEN_EM_JS_H

#include <emscripten/em_macros.h>

/* Nothing refers to the string, so it never reaches the linked module. */
#define _EM_JS(kind, result, name, parameters, body) \
  _EM_EXTERN_C result name parameters;               \
  _EM_EXTERN_C const char __em_js_##name[];          \
  const char __em_js_##name[] = _EM_RECORD(kind, #name "\n" #parameters "\n" body);

#define EM_JS(result, name, parameters, ...) \
  _EM_JS("function", result, name, parameters, #__VA_ARGS__)

/* The body may `await`. It needs -sASYNCIFY or -sJSPI. */
#define EM_ASYNC_JS(result, name, parameters, ...) \
  _EM_JS("async", result, name, parameters, #__VA_ARGS__)

#endif

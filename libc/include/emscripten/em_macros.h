#ifndef _EMSCRIPTEN_EM_MACROS_H
#define _EMSCRIPTEN_EM_MACROS_H

/* Keeps a function and exports it to JavaScript. */
#define EMSCRIPTEN_KEEPALIVE __attribute__((used))

/* Declares a function as an import of this name. */
#define EM_IMPORT(name) __attribute__((import_module("env"), import_name(#name)))

#ifdef __cplusplus
#define _EM_EXTERN_C extern "C"
#else
#define _EM_EXTERN_C extern
#endif

/* JavaScript travels to the link as a string that driver/glue/inline_code.cpp finds by its first
   bytes. The extra NUL keeps the linker from merging other strings into its tail. */
#define _EM_RECORD(kind, text) "\377kiln\376" kind "\n" text "\0"

/* Ships the library symbols in `names`, a string such as "$FS,malloc", even if no code names them.
 */
#define EM_JS_DEPS(tag, names)                  \
  _EM_EXTERN_C const char __em_js_deps_##tag[]; \
  const char __em_js_deps_##tag[] = _EM_RECORD("dependencies", names);

#endif

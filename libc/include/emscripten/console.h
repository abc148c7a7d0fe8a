/* Lines for the host's console, and for Module.print and Module.printErr. */
#ifndef _EMSCRIPTEN_CONSOLE_H
#define _EMSCRIPTEN_CONSOLE_H

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

void emscripten_console_log(const char* text);
void emscripten_console_warn(const char* text);
void emscripten_console_error(const char* text);
void emscripten_console_trace(const char* text);

void emscripten_out(const char* text);
void emscripten_err(const char* text);
void emscripten_dbg(const char* text);
void emscripten_outn(const char* text, size_t size);
void emscripten_errn(const char* text, size_t size);
void emscripten_dbgn(const char* text, size_t size);

void emscripten_console_logf(const char* format, ...) __attribute__((__format__(printf, 1, 2)));
void emscripten_console_warnf(const char* format, ...) __attribute__((__format__(printf, 1, 2)));
void emscripten_console_errorf(const char* format, ...) __attribute__((__format__(printf, 1, 2)));
void emscripten_console_tracef(const char* format, ...) __attribute__((__format__(printf, 1, 2)));
void emscripten_outf(const char* format, ...) __attribute__((__format__(printf, 1, 2)));
void emscripten_errf(const char* format, ...) __attribute__((__format__(printf, 1, 2)));
void emscripten_dbgf(const char* format, ...) __attribute__((__format__(printf, 1, 2)));

#ifdef __cplusplus
}
#endif

#endif

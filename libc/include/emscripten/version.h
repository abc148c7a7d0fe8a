/* The release of Emscripten whose interface Kiln offers. */
#ifndef _EMSCRIPTEN_VERSION_H
#define _EMSCRIPTEN_VERSION_H

#define __EMSCRIPTEN_MAJOR__ 6
#define __EMSCRIPTEN_MINOR__ 0
#define __EMSCRIPTEN_TINY__ 9

/* The older spellings. */
#define __EMSCRIPTEN_major__ __EMSCRIPTEN_MAJOR__
#define __EMSCRIPTEN_minor__ __EMSCRIPTEN_MINOR__
#define __EMSCRIPTEN_tiny__ __EMSCRIPTEN_TINY__

#endif

// WebAssembly has no exception flags and always rounds to nearest. The other modes are named so
// that code which mentions them compiles; fesetround refuses them.
#define FE_ALL_EXCEPT 0

#define FE_TONEAREST 0
#define FE_DOWNWARD 0x400
#define FE_UPWARD 0x800
#define FE_TOWARDZERO 0xc00

typedef unsigned short fexcept_t;

typedef struct {
  unsigned __unused;
} fenv_t;

#define FE_DFL_ENV ((const fenv_t*)-1)

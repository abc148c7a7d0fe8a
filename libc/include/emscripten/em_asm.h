/* JavaScript in the middle of a C function. Its arguments are $0, $1 and so on. */
#ifndef _EMSCRIPTEN_EM_ASM_H
#define _EMSCRIPTEN_EM_ASM_H

#include <emscripten/em_macros.h>

/* `types` has a letter for each argument: i for 32 bits, j for 64, p for a pointer, d for a double.
 */
_EM_EXTERN_C int __host_em_asm_int(const char* __code, const char* __types, ...);
_EM_EXTERN_C double __host_em_asm_double(const char* __code, const char* __types, ...);

#ifdef __cplusplus

extern "C++" {
template <class _Type>
struct __em_asm_type {
  static_assert(__is_scalar(_Type) && sizeof(_Type) <= 8,
                "an argument of EM_ASM must be a number of at most 64 bits or a pointer");
  static const char __letter = __is_floating_point(_Type) ? 'd'
                               : sizeof(_Type) == 8       ? 'j'
                               : __is_pointer(_Type)      ? 'p'
                                                          : 'i';
};

template <class _Result, class... _Arguments>
inline _Result __em_asm_call(_Result (*__host)(const char*, const char*, ...), const char* __code,
                             _Arguments... __arguments) {
  static const char __types[] = {__em_asm_type<_Arguments>::__letter..., 0};
  return __host(__code, __types, __arguments...);
}
}

#define _EM_ASM(host, code, ...) \
  __em_asm_call(host, _EM_RECORD("snippet", code) __VA_OPT__(, ) __VA_ARGS__)

#else

/* The conditional has the type that the argument is passed as, and makes a pointer of an array. */
#define _EM_ASM_TYPE(value)    \
  _Generic((1 ? (value) : 0),  \
      int: 'i',                \
      unsigned: 'i',           \
      long: 'i',               \
      unsigned long: 'i',      \
      long long: 'j',          \
      unsigned long long: 'j', \
      float: 'd',              \
      double: 'd',             \
      default: 'p')

#define _EM_ASM_TYPES_1(first) _EM_ASM_TYPE(first),
#define _EM_ASM_TYPES_2(first, ...) _EM_ASM_TYPE(first), _EM_ASM_TYPES_1(__VA_ARGS__)
#define _EM_ASM_TYPES_3(first, ...) _EM_ASM_TYPE(first), _EM_ASM_TYPES_2(__VA_ARGS__)
#define _EM_ASM_TYPES_4(first, ...) _EM_ASM_TYPE(first), _EM_ASM_TYPES_3(__VA_ARGS__)
#define _EM_ASM_TYPES_5(first, ...) _EM_ASM_TYPE(first), _EM_ASM_TYPES_4(__VA_ARGS__)
#define _EM_ASM_TYPES_6(first, ...) _EM_ASM_TYPE(first), _EM_ASM_TYPES_5(__VA_ARGS__)
#define _EM_ASM_TYPES_7(first, ...) _EM_ASM_TYPE(first), _EM_ASM_TYPES_6(__VA_ARGS__)
#define _EM_ASM_TYPES_8(first, ...) _EM_ASM_TYPE(first), _EM_ASM_TYPES_7(__VA_ARGS__)
#define _EM_ASM_TYPES_9(first, ...) _EM_ASM_TYPE(first), _EM_ASM_TYPES_8(__VA_ARGS__)
#define _EM_ASM_TYPES_10(first, ...) _EM_ASM_TYPE(first), _EM_ASM_TYPES_9(__VA_ARGS__)
#define _EM_ASM_TYPES_11(first, ...) _EM_ASM_TYPE(first), _EM_ASM_TYPES_10(__VA_ARGS__)
#define _EM_ASM_TYPES_12(first, ...) _EM_ASM_TYPE(first), _EM_ASM_TYPES_11(__VA_ARGS__)
#define _EM_ASM_TYPES_13(first, ...) _EM_ASM_TYPE(first), _EM_ASM_TYPES_12(__VA_ARGS__)
#define _EM_ASM_TYPES_14(first, ...) _EM_ASM_TYPE(first), _EM_ASM_TYPES_13(__VA_ARGS__)
#define _EM_ASM_TYPES_15(first, ...) _EM_ASM_TYPE(first), _EM_ASM_TYPES_14(__VA_ARGS__)
#define _EM_ASM_TYPES_16(first, ...) _EM_ASM_TYPE(first), _EM_ASM_TYPES_15(__VA_ARGS__)
#define _EM_ASM_COUNT(_1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12, _13, _14, _15, _16, \
                      count, ...)                                                            \
  _EM_ASM_TYPES_##count
#define _EM_ASM_TYPES(...) \
  _EM_ASM_COUNT(__VA_ARGS__, 16, 15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0)(__VA_ARGS__)

#define _EM_ASM(host, code, ...)                                                     \
  __extension__({                                                                    \
    static const char __em_asm_types[] = {__VA_OPT__(_EM_ASM_TYPES(__VA_ARGS__)) 0}; \
    host(_EM_RECORD("snippet", code), __em_asm_types __VA_OPT__(, ) __VA_ARGS__);    \
  })

#endif

#define EM_ASM(code, ...) ((void)_EM_ASM(__host_em_asm_int, #code, __VA_ARGS__))
#define EM_ASM_INT(code, ...) _EM_ASM(__host_em_asm_int, #code, __VA_ARGS__)
#define EM_ASM_PTR(code, ...) ((void*)_EM_ASM(__host_em_asm_int, #code, __VA_ARGS__))
#define EM_ASM_DOUBLE(code, ...) _EM_ASM(__host_em_asm_double, #code, __VA_ARGS__)

#ifdef __EMSCRIPTEN_PTHREADS__
_EM_EXTERN_C int __host_main_em_asm_int(const char* __code, const char* __types, ...);
_EM_EXTERN_C double __host_main_em_asm_double(const char* __code, const char* __types, ...);
_EM_EXTERN_C int __em_asm_async(const char* __code, const char* __types, ...);

#define MAIN_THREAD_EM_ASM(code, ...) ((void)_EM_ASM(__host_main_em_asm_int, #code, __VA_ARGS__))
#define MAIN_THREAD_EM_ASM_INT(code, ...) _EM_ASM(__host_main_em_asm_int, #code, __VA_ARGS__)
#define MAIN_THREAD_EM_ASM_PTR(code, ...) \
  ((void*)_EM_ASM(__host_main_em_asm_int, #code, __VA_ARGS__))
#define MAIN_THREAD_EM_ASM_DOUBLE(code, ...) _EM_ASM(__host_main_em_asm_double, #code, __VA_ARGS__)
#define MAIN_THREAD_ASYNC_EM_ASM(code, ...) ((void)_EM_ASM(__em_asm_async, #code, __VA_ARGS__))
#else
#define MAIN_THREAD_EM_ASM EM_ASM
#define MAIN_THREAD_EM_ASM_INT EM_ASM_INT
#define MAIN_THREAD_EM_ASM_PTR EM_ASM_PTR
#define MAIN_THREAD_EM_ASM_DOUBLE EM_ASM_DOUBLE
#define MAIN_THREAD_ASYNC_EM_ASM EM_ASM
#endif

/* The older spellings. */
#define EM_ASM_ EM_ASM_INT
#define EM_ASM_ARGS EM_ASM_INT
#define EM_ASM_INT_V EM_ASM_INT
#define EM_ASM_DOUBLE_V EM_ASM_DOUBLE

#endif

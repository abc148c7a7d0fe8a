// char_traits for types that the standard does not cover, as in basic_string<unsigned char>.
// GCC's library has it, and libc++ had it until version 19. <__string/char_traits.h> includes this.
#ifndef _LIBCPP___KILN_GENERIC_CHAR_TRAITS_H
#define _LIBCPP___KILN_GENERIC_CHAR_TRAITS_H

_LIBCPP_BEGIN_NAMESPACE_STD

template <class _CharT>
struct char_traits : __char_traits_base<_CharT, int, EOF> {
  _LIBCPP_HIDE_FROM_ABI static _LIBCPP_CONSTEXPR_SINCE_CXX14 int compare(const _CharT* __left,
                                                                         const _CharT* __right,
                                                                         size_t __count) {
    for (size_t __i = 0; __i < __count; ++__i) {
      if (__left[__i] < __right[__i]) return -1;
      if (__right[__i] < __left[__i]) return 1;
    }
    return 0;
  }

  _LIBCPP_HIDE_FROM_ABI static _LIBCPP_CONSTEXPR_SINCE_CXX14 size_t length(const _CharT* __text) {
    size_t __count = 0;
    while (!(__text[__count] == _CharT())) ++__count;
    return __count;
  }

  _LIBCPP_HIDE_FROM_ABI static _LIBCPP_CONSTEXPR_SINCE_CXX14 const _CharT* find(
      const _CharT* __text, size_t __count, const _CharT& __wanted) {
    for (size_t __i = 0; __i < __count; ++__i) {
      if (__text[__i] == __wanted) return __text + __i;
    }
    return nullptr;
  }
};

_LIBCPP_END_NAMESPACE_STD

#endif

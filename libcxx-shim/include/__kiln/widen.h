// basic_ios::widen, which for char needs no facet unless one is installed.
// <ios> includes this inside namespace std.
#ifndef _LIBCPP___KILN_WIDEN_H
#define _LIBCPP___KILN_WIDEN_H

template <class _CharT>
_CharT __widen_in(const locale& __loc, char __c) {
  return std::use_facet<ctype<_CharT> >(__loc).widen(__c);
}

template <>
char __widen_in<char>(const locale& __loc, char __c);

#endif

// A locale holds only the facets that were installed in it. The standard ones are made when first
// asked for, by a function for each, so a program links only those that it names.
// <__locale> includes this inside namespace std.
#ifndef _LIBCPP___KILN_STANDARD_FACETS_H
#define _LIBCPP___KILN_STANDARD_FACETS_H

// clang-format off
#define _LIBCPP_COLLATE_FACETS(_Each) _Each(collate<char>) _Each(collate<wchar_t>)
#define _LIBCPP_NUMPUNCT_FACETS(_Each) _Each(numpunct<char>) _Each(numpunct<wchar_t>)
#define _LIBCPP_MESSAGES_FACETS(_Each) _Each(messages<char>) _Each(messages<wchar_t>)
#define _LIBCPP_NUMBER_FACETS(_Each)                                                               \
  _Each(num_get<char>) _Each(num_get<wchar_t>) _Each(num_put<char>) _Each(num_put<wchar_t>)
#define _LIBCPP_TIME_FACETS(_Each)                                                                 \
  _Each(time_get<char>) _Each(time_get<wchar_t>) _Each(time_put<char>) _Each(time_put<wchar_t>)
#define _LIBCPP_MONEY_FACETS(_Each)                                                                \
  _Each(money_get<char>) _Each(money_get<wchar_t>)                                                 \
  _Each(money_put<char>) _Each(money_put<wchar_t>)                                                 \
  _Each(moneypunct<char, false>) _Each(moneypunct<wchar_t, false>)                                 \
  _Each(moneypunct<char, true>) _Each(moneypunct<wchar_t, true>)
#define _LIBCPP_CTYPE_FACETS(_Each)                                                                \
  _Each(ctype<char>) _Each(ctype<wchar_t>)                                                         \
  _Each(codecvt<char, char, mbstate_t>) _Each(codecvt<wchar_t, char, mbstate_t>)                   \
  _Each(codecvt<char16_t, char, mbstate_t>) _Each(codecvt<char32_t, char, mbstate_t>)              \
  _LIBCPP_CHAR8_FACETS(_Each)
#if _LIBCPP_HAS_CHAR8_T
#define _LIBCPP_CHAR8_FACETS(_Each)                                                                \
  _Each(codecvt<char16_t, char8_t, mbstate_t>) _Each(codecvt<char32_t, char8_t, mbstate_t>)
#else
#define _LIBCPP_CHAR8_FACETS(_Each)
#endif
// clang-format on

// The first argument only picks the overload. The result is null for a derived facet that has an
// id of its own.
#define _LIBCPP_DECLARE_CLASSIC_FACET(...) \
  const locale::facet* __classic_facet(const __VA_ARGS__*, const locale::id&) _NOEXCEPT;

inline _LIBCPP_HIDE_FROM_ABI const locale::facet* __classic_facet(const void*, const locale::id&) {
  return nullptr;
}

template <class _Facet>
_LIBCPP_HIDE_FROM_ABI const locale::facet* __find_facet(const locale& __loc) {
  if (const locale::facet* __facet = __loc.__installed(_Facet::id)) return __facet;
  // Unqualified, to find the overloads that later headers declare.
  return __classic_facet(static_cast<const _Facet*>(nullptr), _Facet::id);
}

inline _LIBCPP_HIDE_FROM_ABI const locale::facet& __require_facet(const locale::facet* __facet) {
  if (!__facet) std::__throw_bad_cast();
  return *__facet;
}

#endif

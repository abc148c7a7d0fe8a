// How streams write and read numbers. Going through num_put or num_get links the code for every
// type of number, so streams of char have a function for each type instead.
#ifndef _LIBCPP___KILN_STREAM_NUMBERS_H
#define _LIBCPP___KILN_STREAM_NUMBERS_H

#include <__fwd/istream.h>
#include <__fwd/ostream.h>
#include <__locale_dir/num.h>

_LIBCPP_BEGIN_NAMESPACE_STD

// Returns whether the buffer took all of it.
template <class _CharT, class _Traits, class _Number>
_LIBCPP_HIDE_FROM_ABI bool __put_number(basic_ostream<_CharT, _Traits>& __os, _Number __value) {
  typedef num_put<_CharT, ostreambuf_iterator<_CharT, _Traits> > _Facet;
  return !std::use_facet<_Facet>(__os.getloc()).put(__os, __os, __os.fill(), __value).failed();
}

bool __put_number(ostream&, bool);
bool __put_number(ostream&, long);
bool __put_number(ostream&, unsigned long);
bool __put_number(ostream&, long long);
bool __put_number(ostream&, unsigned long long);
bool __put_number(ostream&, double);
bool __put_number(ostream&, long double);
bool __put_number(ostream&, const void*);

template <class _CharT, class _Traits, class _Number>
_LIBCPP_HIDE_FROM_ABI void __get_number(basic_istream<_CharT, _Traits>& __is,
                                        ios_base::iostate& __state, _Number& __value) {
  typedef istreambuf_iterator<_CharT, _Traits> _Iterator;
  std::use_facet<num_get<_CharT, _Iterator> >(__is.getloc())
      .get(_Iterator(__is), _Iterator(), __is, __state, __value);
}

void __get_number(istream&, ios_base::iostate&, unsigned short&);
void __get_number(istream&, ios_base::iostate&, unsigned&);
void __get_number(istream&, ios_base::iostate&, long&);
void __get_number(istream&, ios_base::iostate&, unsigned long&);
void __get_number(istream&, ios_base::iostate&, long long&);
void __get_number(istream&, ios_base::iostate&, unsigned long long&);
void __get_number(istream&, ios_base::iostate&, float&);
void __get_number(istream&, ios_base::iostate&, double&);
void __get_number(istream&, ios_base::iostate&, long double&);

_LIBCPP_END_NAMESPACE_STD

#endif

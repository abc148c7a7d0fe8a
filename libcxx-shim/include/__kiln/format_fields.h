// std::format picks each argument's formatter at run time, so upstream compiles all of them into
// every file that calls it. Here they are in the library, and a program links one by making an
// argument of its type.
#ifndef _LIBCPP___KILN_FORMAT_FIELDS_H
#define _LIBCPP___KILN_FORMAT_FIELDS_H

#include <__format/buffer.h>
#include <__format/format_arg.h>
#include <__format/format_parse_context.h>

#if _LIBCPP_STD_VER >= 20
_LIBCPP_BEGIN_NAMESPACE_STD
namespace __format {

using __char_context = basic_format_context<back_insert_iterator<__output_buffer<char>>, char>;

// Formats one replacement field.
void __format_field(format_parse_context&, __char_context&, size_t __index, bool __has_spec);

struct __field;
template <__arg_t>
void __format_field_as(const __field&);

extern void (*__field_formatters[])(const __field&);

template <__arg_t _Type>
_LIBCPP_HIDE_FROM_ABI void __link_field_formatter() noexcept {
  __field_formatters[static_cast<int>(_Type)] = __format_field_as<_Type>;
}

}  // namespace __format
_LIBCPP_END_NAMESPACE_STD
#endif

#endif

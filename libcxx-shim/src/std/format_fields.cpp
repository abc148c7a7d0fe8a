// The formatters of std::format's built-in types: see __kiln/format_fields.h.
#include <format>

_LIBCPP_BEGIN_NAMESPACE_STD
namespace __format {

struct __field {
  format_parse_context& specification;
  format_context& output;
  basic_format_arg<format_context> argument;
  bool has_specification;
};

constinit void (*__field_formatters[static_cast<int>(__arg_t::__handle) + 1])(const __field&);

void __format_field(format_parse_context& specification, format_context& output, size_t index,
                    bool has_specification) {
  const __field field{specification, output, output.arg(index), has_specification};
  if (!field.argument) {
    __throw_format_error(
        "The argument index value is too large for the number of arguments supplied");
  }
  __field_formatters[static_cast<int>(field.argument.__type_)](field);
}

namespace {

template <class Value>
void format_value(const __field& field, Value value) {
  formatter<Value> formatter;
  if (field.has_specification) field.specification.advance_to(formatter.parse(field.specification));
  field.output.advance_to(formatter.format(value, field.output));
}

void format_value(const __field& field, __basic_format_arg_value<format_context>::__handle handle) {
  handle.__format_(field.specification, field.output, handle.__ptr_);
}

}  // namespace

#define DEFINE(type)                                            \
  template <>                                                   \
  void __format_field_as<__arg_t::type>(const __field& field) { \
    format_value(field, field.argument.__value_.type##_);       \
  }
DEFINE(__boolean)
DEFINE(__char_type)
DEFINE(__int)
DEFINE(__long_long)
DEFINE(__i128)
DEFINE(__unsigned)
DEFINE(__unsigned_long_long)
DEFINE(__u128)
DEFINE(__float)
DEFINE(__double)
DEFINE(__long_double)
DEFINE(__const_char_type_ptr)
DEFINE(__string_view)
DEFINE(__ptr)
DEFINE(__handle)

}  // namespace __format
_LIBCPP_END_NAMESPACE_STD

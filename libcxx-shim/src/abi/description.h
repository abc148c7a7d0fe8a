// Words for an exception that nothing caught.
#pragma once

namespace __cxxabiv1 {

struct Description {
  const char* type;
  const char* what;  // Null unless it is a std::exception or a string literal.
};

// The type is empty if no C++ exception is being handled.
Description describe_current_exception();

// The result lasts until the next call.
const char* spell_type_name(const char* mangled);

}  // namespace __cxxabiv1

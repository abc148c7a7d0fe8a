#include "standard.h"

_LIBCPP_BEGIN_NAMESPACE_STD

constinit StandardInput<char> cin;

STARTS_STREAMS void start() { cin.open(stdin).tie(&cout.parts.stream); }

_LIBCPP_END_NAMESPACE_STD

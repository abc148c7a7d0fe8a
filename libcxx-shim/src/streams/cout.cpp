#include "standard.h"

_LIBCPP_BEGIN_NAMESPACE_STD

constinit StandardOutput<char> cout;

STARTS_STREAMS void start() { cout.open_and_flush_at_exit(stdout); }

_LIBCPP_END_NAMESPACE_STD

#include "standard.h"

_LIBCPP_BEGIN_NAMESPACE_STD

constinit StandardOutput<char> cerr;
constinit StandardOutput<char> clog;

STARTS_STREAMS void start() {
  cerr.open(stderr).tie(&cout.parts.stream);
  cerr.parts.stream.setf(ios::unitbuf);
  clog.open_and_flush_at_exit(stderr);
}

_LIBCPP_END_NAMESPACE_STD

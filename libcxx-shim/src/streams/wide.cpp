#include "standard.h"

_LIBCPP_BEGIN_NAMESPACE_STD

constinit StandardInput<wchar_t> wcin;
constinit StandardOutput<wchar_t> wcout;
constinit StandardOutput<wchar_t> wcerr;
constinit StandardOutput<wchar_t> wclog;

STARTS_STREAMS void start() {
  wostream& out = wcout.open_and_flush_at_exit(stdout);
  wcin.open(stdin).tie(&out);
  wcerr.open(stderr).tie(&out);
  wcerr.parts.stream.setf(ios::unitbuf);
  wclog.open_and_flush_at_exit(stderr);
}

_LIBCPP_END_NAMESPACE_STD

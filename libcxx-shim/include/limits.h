// GCC's users have these names in every C++ dialect. It also keeps <climits> the same with
// -std=c++NN as with -std=gnu++NN, which the header cache relies on.
#ifndef _KILN_LIMITS_H
#define _KILN_LIMITS_H

#include_next <limits.h>

#ifndef LONG_LONG_MAX
#define LONG_LONG_MAX LLONG_MAX
#define LONG_LONG_MIN LLONG_MIN
#define ULONG_LONG_MAX ULLONG_MAX
#endif

#endif

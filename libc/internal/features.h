#pragma once

#include_next <features.h>

// musl's internal headers find their neighbour syscall.h before ours; its guard keeps it out.
#define _INTERNAL_SYSCALL_H

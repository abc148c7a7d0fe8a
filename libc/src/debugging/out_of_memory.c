#include <errno.h>

// A program that does not check what malloc returns crashes later, for what looks like another
// reason.
int __kiln_debug_ran_out_of_memory(void) { return errno == ENOMEM; }

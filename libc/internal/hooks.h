// Null until a program uses signals. Pointers rather than calls keep signals out of the rest.
#pragma once

#include <features.h>

// Runs a SIGABRT handler.
extern hidden void (*__abort_hook)(void);
// Sleeps, or delivers an alarm and returns the milliseconds that were left.
extern hidden double (*__sleep_hook)(double duration);

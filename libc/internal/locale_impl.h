#pragma once

// Ours must come first: musl's header would find its own neighbour.
#include "pthread_impl.h"

#include_next "locale_impl.h"

// With one thread, libc's own locks have nothing to exclude.
#pragma once

#define LOCK(lock) ((void)(lock))
#define UNLOCK(lock) ((void)(lock))

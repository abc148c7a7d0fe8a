// esbuild puts a constant's value in its place only if its module imports nothing.

/** The stack is first in memory, so a frame that does not fit takes the pointer below this. */
export const STACK_GUARD = 2048;

export const EINVAL = 28;
export const EIO = 29;
export const ENOSPC = 51;
export const ESPIPE = 70;

/** What a shell reports for a process that SIGPIPE ended. */
export const BROKEN_PIPE_STATUS = 141;

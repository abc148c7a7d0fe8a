// There are no numbered system calls, so code that tests for SYS_name takes its portable path.

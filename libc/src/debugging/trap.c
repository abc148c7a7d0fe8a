// How the handlers of -sSAFE_HEAP stop the program: a JavaScript exception would run destructors.
void __kiln_debug_trap(void) { __builtin_trap(); }

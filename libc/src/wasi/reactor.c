// The entry of a library.
void __wasm_call_ctors(void);

void _initialize(void) { __wasm_call_ctors(); }

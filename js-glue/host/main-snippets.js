// MAIN_THREAD_EM_ASM. Unlike those of snippets.js, these imports run on the main thread.

export {
  __host_em_asm_double as __host_main_em_asm_double,
  __host_em_asm_int as __host_main_em_asm_int,
} from "./snippets.js";

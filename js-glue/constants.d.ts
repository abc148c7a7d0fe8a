// Constants of one link. driver/glue/constants.cpp gives each a value, and esbuild drops the
// branches that they rule out. Test them in place: esbuild does not shake through a variable.

/** The object through which the page and the program talk. */
declare const Module: import("./module.js").KilnModule;

// Settings.
declare const ASSERTIONS: boolean;
declare const EXPORT_ES6: boolean;
declare const INVOKE_RUN: boolean;
declare const MODULARIZE: boolean;
declare const NODERAWFS: boolean;
declare const FULL_ES2: boolean;
declare const MIN_WEBGL_VERSION: number;
declare const MAX_WEBGL_VERSION: number;
declare const HOST_FILES_ON_REQUEST: boolean;
/** 0 where memory cannot grow. */
declare const MAXIMUM_MEMORY: number;
/** The .data file of --preload-file. */
declare const PACKAGE_NAME: string;
declare const STACK_SIZE: number;
/** Whether -sENVIRONMENT includes Node. */
declare const FOR_NODE: boolean;
/** Whether -sENVIRONMENT includes pages or workers. */
declare const FOR_WEB: boolean;
/** Whether the output is an .html file, whose page needs a few more hooks. */
declare const FOR_PAGE: boolean;

// Debugging.
/** Whether a crash prints its stack. */
declare const PRINTS_FRAMES: boolean;
/** Whether the wasm holds the table of its source lines. */
declare const SOURCE_LINES: boolean;
/** Whether a call through a pointer can trap for its type. */
declare const MAY_MISMATCH: boolean;

// Where the wasm is.
declare const WASM_NAME: string;
/** WASM_NAME as a relative URL. */
declare const WASM_URL: string;
/** With -sSINGLE_FILE: the wasm itself. */
declare const WASM_BASE64: string;
declare const SINGLE_FILE: boolean;
/** With -sMODULARIZE: `document.currentScript`, as it was when the script loaded. */
declare const LOADING_SCRIPT: HTMLOrSVGScriptElement | null | undefined;

// The JavaScript fallback.
/** False with -sWASM=0. */
declare const HAS_WASM: boolean;
declare const HAS_FALLBACK: boolean;
/** Whether a 64-bit integer may cross between it and the glue. */
declare const PASSES_WIDE_INTEGERS: boolean;
/** With -sWASM=2: the file that has it, as a relative URL. */
declare const FALLBACK_URL: string;
/** Where it has no file of its own. */
declare const FALLBACK_CODE: import("./fallback/instance.js").Code;

// Blocking code.
/** Whether the program has an import that may wait. */
declare const CAN_SUSPEND: boolean;
/** Whether it waits by Binaryen's transform, and not by JSPI. */
declare const UNWINDS: boolean;
/** The setting. */
declare const JSPI: boolean;
declare const ASYNCIFY_STACK_SIZE: number;

// Threads.
declare const THREADS: boolean;
/** Whether a program with threads can start one. */
declare const CAN_SPAWN: boolean;
declare const PROXY_TO_PTHREAD: boolean;
declare const THREAD_STACK_SIZE: number;
/** The limits of the shared memory. */
declare const INITIAL_PAGES: number;
declare const MAXIMUM_PAGES: number;
/** This script's name as a relative URL. */
declare const SCRIPT_URL: string;

// What the program does.
/** Whether JavaScript can call in, or print, while or after `main` runs. */
declare const INTERACTIVE: boolean;
/** Whether the runtime shuts down once `main` has returned and nothing is scheduled. */
declare const EXITS_WHEN_IDLE: boolean;
declare const HAS_CONSTRUCTORS: boolean;
declare const HAS_MAIN: boolean;
/** The name under which the wasm exports `main`. */
declare const MAIN: string;
declare const MAIN_TAKES_ARGUMENTS: boolean;
declare const MAIN_TAKES_ENVIRONMENT: boolean;
declare const CAN_ABORT: boolean;
declare const CAN_EXIT: boolean;
declare const CAN_READ: boolean;
declare const CAN_THROW: boolean;
/** Whether C++ can throw, but exception handling has been stripped. */
declare const THROWS_BY_TRAP: boolean;
declare const CAN_WRITE: boolean;
/** Whether the program can set timers or otherwise hold the runtime open. */
declare const CAN_SCHEDULE: boolean;
/** Whether anything can reach `ENV`. */
declare const SHARES_ENV: boolean;
/** Whether users' JavaScript names `out` or `err`, and so may replace them. */
declare const SHARES_PRINTERS: boolean;
/** Whether embind or --bind-header puts names on `Module`. */
declare const HAS_BINDINGS: boolean;
/** With embind: a number whose bits say which function pointers cannot move the stack pointer. */
declare const INERT_POINTERS: string;
declare const HAS_UNDEFINED_FUNCTIONS: boolean;
declare const HAS_POST_JS: boolean;
declare const HAS_RUN_DEPENDENCIES: boolean;
/** Whether a linked host module exports `prepare`. */
declare const HAS_PREPARATIONS: boolean;

/** The code of each EM_ASM, by the address that its text had. */
declare const kilnSnippets: Record<number, (...args: any[]) => any>;

/** TypeScript's own declarations lack exception handling and promise integration. */
declare namespace WebAssembly {
  class Exception {}
  const Suspending: (new (target: Function) => object) | undefined;
  const promising: (target: Function) => (...args: any[]) => Promise<any>;
}

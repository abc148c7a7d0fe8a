// From WebAssembly's binary format.

export const BLOCK = 0x02;
export const IF = 0x04;
export const ELSE = 0x05;
export const THROW_REF = 0x0a;
export const END = 0x0b;
export const RETURN = 0x0f;
export const CALL = 0x10;
export const TRY_TABLE = 0x1f;
export const LOCAL_GET = 0x20;
export const GLOBAL_GET = 0x23;
export const GLOBAL_SET = 0x24;
export const REF_NULL = 0xd0;
export const CATCH_ALL_REF = 0x03;
export const NO_RESULT = 0x40;
export const EXNREF = 0x69;
export const EXTERNREF = 0x6f;

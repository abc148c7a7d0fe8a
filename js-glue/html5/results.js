// The EMSCRIPTEN_RESULT values.

export const SUCCESS = 0;
export const DEFERRED = 1;
export const NOT_SUPPORTED = -1;
export const FAILED_NOT_DEFERRED = -2;
export const INVALID_TARGET = -3;
export const UNKNOWN_TARGET = -4;
export const INVALID_PARAM = -5;
export const NO_DATA = -7;

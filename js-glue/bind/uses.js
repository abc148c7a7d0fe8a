// How a function uses a registered type: the bits of `Use` in wire.h.

export const CONST = 1;
export const NULLABLE = 2;
export const OWNED = 4;
export const COPY = 8;
export const TRANSFERRED = 16;

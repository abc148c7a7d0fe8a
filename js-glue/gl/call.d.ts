/** An entry point of OpenGL ES. Khronos's headers give the types, which are all numbers here. */
export type Call = (...parameters: number[]) => any;

// What --emit-tsd copies into users' declarations.

export interface ClassHandle {
  delete(): void;
  deleteLater(): this;
  isDeleted(): boolean;
  isAliasOf(other: ClassHandle): boolean;
  // @ts-ignore: the symbol is only known with the "esnext.disposable" library.
  [Symbol.dispose](): void;
}

export interface ModuleOptions {
  arguments?: string[];
  noInitialRun?: boolean;
  print?: (line: string) => void;
  printErr?: (line: string) => void;
  locateFile?: (name: string, directory: string) => string;
  wasmBinary?: ArrayBuffer | ArrayBufferView;
  onExit?: (status: number) => void;
  onAbort?: (reason: string) => void;
  [name: string]: any;
}

// One line for each signature. A runtime method that is not here is declared as `any`.
export interface RuntimeMethods {
  ccall(name: string, result: string | null, types: (string | null)[], args: unknown[], options: { async: true }): Promise<any>;
  ccall(name: string, result: "string", types?: (string | null)[], args?: unknown[]): string;
  ccall(name: string, result: "number", types?: (string | null)[], args?: unknown[]): number;
  ccall(name: string, result?: string | null, types?: (string | null)[], args?: unknown[]): any;
  cwrap(name: string, result: string | null, types: (string | null)[], options: { async: true }): (...args: any[]) => Promise<any>;
  cwrap(name: string, result: "string", types?: (string | null)[]): (...args: any[]) => string;
  cwrap(name: string, result: "number", types?: (string | null)[]): (...args: any[]) => number;
  cwrap(name: string, result?: string | null, types?: (string | null)[]): (...args: any[]) => any;
  callMain(args?: string[]): any;
  addFunction(target: (...args: any[]) => any, signature?: string): number;
  removeFunction(pointer: number): void;
  getValue(address: number, type: "i64"): bigint;
  getValue(address: number, type?: string): number;
  setValue(address: number, value: number | bigint, type?: string): void;
  writeArrayToMemory(bytes: ArrayLike<number>, address: number): void;
  stackSave(): number;
  stackAlloc(size: number): number;
  stackRestore(pointer: number): void;
  UTF8ToString(address: number, limit?: number, ignoreNul?: boolean): string;
  UTF16ToString(address: number, limit?: number, ignoreNul?: boolean): string;
  UTF32ToString(address: number, limit?: number, ignoreNul?: boolean): string;
  AsciiToString(address: number): string;
  stringToUTF8(text: string, address: number, size: number): number;
  stringToUTF16(text: string, address: number, size?: number): number;
  stringToUTF32(text: string, address: number, size?: number): number;
  stringToNewUTF8(text: string): number;
  stringToUTF8OnStack(text: string): number;
  allocateUTF8(text: string): number;
  allocateUTF8OnStack(text: string): number;
  lengthBytesUTF8(text: string): number;
  lengthBytesUTF16(text: string): number;
  lengthBytesUTF32(text: string): number;
  intArrayFromString(text: string, withoutNul?: boolean, size?: number): number[];
  addRunDependency(name?: string): void;
  removeRunDependency(name?: string): void;
  flushPendingDeletes(): void;
  setDelayFunction(schedule?: (flush: () => void) => void): void;
  ENV: Record<string, string | undefined>;
  HEAP8: Int8Array;
  HEAPU8: Uint8Array;
  HEAP16: Int16Array;
  HEAPU16: Uint16Array;
  HEAP32: Int32Array;
  HEAPU32: Uint32Array;
  HEAP64: BigInt64Array;
  HEAPU64: BigUint64Array;
  HEAPF32: Float32Array;
  HEAPF64: Float64Array;
}

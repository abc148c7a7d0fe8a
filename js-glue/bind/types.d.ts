export type Callable = (...args: any[]) => any;

/**
 * Carries one C++ type as one wasm value; libcxx-shim/embind/emscripten/wire.h has the other half.
 * `toWire` may take loans, which its caller repays. `fromWire` consumes what it is given.
 */
export interface Type {
  toWire(value: any): any;
  fromWire(wire: any): any;
  /** What the wasm value is, if no i32. */
  wire?: "f64" | "i64";
  /** Spares a call the repaying. */
  neverLends?: boolean;
  /** Whether a value may be left out. */
  isOptional?: boolean;
  /** Wraps a function that has this as its result. */
  adapt?(call: Callable): Callable;
}

export interface BoundClass {
  name: string;
  /** What JavaScript calls with `new`. */
  create: Callable & Record<string, any>;
  /** Makes an object from a constructor's arguments. */
  construct?: Callable;
  destroy: ((address: number) => void) | null;
  /** `upcast` gives an object's address as that base. */
  bases: { type: BoundClass; upcast: (address: number) => number }[];
  /** For a polymorphic class: an object's own class, if bound, and its address as that. */
  identify?: (address: number) => [BoundClass, number] | undefined;
  /** For a wrapper: the JavaScript object behind an address, which takes on `owner`. */
  recognize?: (address: number, owner: Owner | null) => Handle | undefined;
  pureVirtuals: string[];
}

/** Shared by the handles that keep an object alive. */
export interface Owner {
  count: number;
  /** Of the object, or of the smart pointer that holds it. */
  address: number;
  destroy: (address: number) => void;
  smart: SmartPointer | null;
}

export interface SmartPointer {
  pointee: BoundClass;
  isConst: boolean;
  /** Whether it is a std::shared_ptr. */
  isStandard: boolean;
  get: (pointer: number) => number;
  share: (object: number, sibling: number, keep: number) => number;
  destroy: (pointer: number) => void;
}

export interface State {
  /** 0 once the handle is deleted. */
  ptr: number;
  type: BoundClass;
  isConst: boolean;
  /** Null where C++ owns the object. */
  owner: Owner | null;
  /** Whether C++ calls back into the handle, which then works while the object lives. */
  isExtended: boolean;
}

export type Handle = Record<string | symbol, any>;

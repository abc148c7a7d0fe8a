// What the code from --bind-header has as `bind`. The build notes what each name needs of the wasm.

export { assertRunning, enter, explain, guard } from "../runtime/boundary.js";
export { wasm } from "../runtime/instance.js";
export { concludeCall } from "../bind/invoker.js";
export { loanMark, repay } from "../bind/loans.js";
export {
  bigIntegerType,
  bigUnsignedType,
  booleanType,
  integerType,
  realType,
  unsignedType,
  voidType,
} from "../bind/numbers.js";
export { addressOf, defineClass, definePolymorphism, objectType, STATE } from "../bind/objects.js";
export { optionalType } from "../bind/slots.js";
export { smartPointerType } from "../bind/smart-pointers.js";
export { cStringType, stringType, wideStringType } from "../bind/strings.js";
export * from "../bind/uses.js";
export { addressType, isArrayOf, isViewOf, listType, numbersType, pointerType } from "./arrays.js";
export {
  borrowedStringType,
  callbackType,
  functionPointerType,
  isCallback,
  keepCallback,
} from "./callbacks.js";
export {
  addBase,
  addMethod,
  addProperty,
  asConstAs,
  isInstance,
  isInteger,
  isUnsigned,
  place,
  placeVariable,
} from "./members.js";
export { handleType, isObject, recordType } from "./structs.js";

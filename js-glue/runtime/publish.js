// What users' JavaScript finds on `Module`.

import { guard } from "./boundary.js";
import { wasm } from "./instance.js";
import { alwaysAsync } from "./wrapping.js";

/**
 * Puts an export on `Module`: a function guarded, a variable as its address.
 * @param {string} name as the wasm has it
 * @param {string} publicName
 */
export const publish = (name, publicName = "_" + name) => {
  const raw = wasm[name];
  return (Module[publicName] = raw.call
    ? Object.assign(guard(raw, publicName), { raw })
    : raw.value >>> 0);
};

/**
 * The same for one of JSPI_EXPORTS, which returns a promise whether it waits or not.
 * @param {string} name
 * @param {string} publicName
 */
export const publishAsync = (name, publicName = "_" + name) => {
  const call = /** @type {any} */ (publish(name, publicName));
  return (Module[publicName] = Object.assign(alwaysAsync(call), call));
};

/**
 * The same for a function that leaves nothing to put right when it fails.
 * @param {string} name
 * @param {string} publicName
 */
export const publishInert = (name, publicName = "_" + name) =>
  CAN_EXIT || EXITS_WHEN_IDLE
    ? publish(name, publicName)
    : (Module[publicName] = Object.assign(wasm[name], { raw: wasm[name] }));

/**
 * Puts a stand-in for a function on `Module` until the wasm has loaded.
 * @param {string} name
 */
export const announce = (name) =>
  (Module[name] = () => {
    throw Error(`${name} was called before the program loaded; wait for onRuntimeInitialized`);
  });

/**
 * Makes the use of a name that is not on `Module` say how to get it there.
 * @param {string} names separated by spaces
 * @param {string} setting
 */
export const explainAbsence = (names, setting) => {
  for (const name of names.split(" ")) {
    if (name in Module) continue;
    Object.defineProperty(Module, name, {
      configurable: true,
      get() {
        throw Error(`${name} was not exported; add it to -s${setting}`);
      },
      set(value) {
        delete this[name];
        Object.defineProperty(this, name, Object.getOwnPropertyDescriptors({ value }).value);
      },
    });
  }
};

import { beginStruct, bools, doubles } from "../html5/fields.js";
import { NOT_SUPPORTED, SUCCESS } from "../html5/results.js";

/** @type {any} a live object, once the browser has handed it over */
let battery;

/** @param {number} address */
export const emscripten_get_battery_status = (address) => {
  if (!battery) {
    /** @type {any} */ (globalThis.navigator)?.getBattery?.().then(
      (/** @type {unknown} */ manager) => (battery = manager),
      () => {},
    );
    return NOT_SUPPORTED;
  }
  beginStruct(address);
  doubles(battery.chargingTime, battery.dischargingTime, battery.level);
  bools(battery.charging);
  return SUCCESS;
};

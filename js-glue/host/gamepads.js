import { beginStruct, bools, doubles, ints, strings } from "../html5/fields.js";
import { registrar } from "../html5/listeners.js";
import { INVALID_PARAM, NO_DATA, NOT_SUPPORTED, SUCCESS } from "../html5/results.js";

const MOST_CONTROLS = 64;

/** @type {(Gamepad | null)[]} */
let sampled = [];

/** @type {(values: readonly unknown[]) => unknown[]} */
const padded = (values) => Array.from({ length: MOST_CONTROLS }, (_, index) => values[index] ?? 0);

/** @param {{gamepad: Gamepad}} event */
const describeGamepad = ({ gamepad }) => {
  const { axes, buttons } = gamepad;
  doubles(gamepad.timestamp);
  ints(Math.min(axes.length, MOST_CONTROLS), Math.min(buttons.length, MOST_CONTROLS));
  doubles(...padded(axes), ...padded(buttons.map((button) => button.value)));
  bools(...padded(buttons.map((button) => button.pressed)), gamepad.connected);
  ints(gamepad.index);
  strings(64, gamepad.id, gamepad.mapping);
};

export const __host_listen_gamepad = /* @__PURE__ */ registrar(describeGamepad);

export const emscripten_sample_gamepad_data = () => {
  try {
    sampled = navigator.getGamepads();
    return SUCCESS;
  } catch {
    // The host has none, or the page's permissions forbid them.
    return NOT_SUPPORTED;
  }
};

export const emscripten_get_num_gamepads = () => sampled.length;

/** @type {(index: number, address: number) => number} */
export const emscripten_get_gamepad_status = (index, address) => {
  const gamepad = sampled[index];
  if (!gamepad) return index in sampled ? NO_DATA : INVALID_PARAM;
  beginStruct(address);
  describeGamepad({ gamepad });
  return SUCCESS;
};

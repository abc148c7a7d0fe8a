import { bytesAt } from "../runtime/memory.js";

/**
 * Stores the rows and columns of the terminal. Only Node has one.
 * @param {number} fd
 * @param {number} address of two 16-bit numbers
 */
export const __host_terminal_size = (fd, address) => {
  const { rows = 24, columns = 80 } = fd > 1 ? process.stderr : process.stdout;
  bytesAt(address, 4).set(new Uint8Array(Uint16Array.of(rows, columns).buffer));
};

// Times one kind of call on one build. The results go to stdout, and the nanoseconds to stderr.
// Usage: node time.js MODULE LOOP

import { pathToFileURL } from "node:url";

const [file, chosen] = process.argv.slice(2);
const M = await (await import(pathToFileURL(file).href)).default();

const SHORT = "hello, world";
const LONG = Buffer.alloc(1 << 20, "text ").toString();
const LONG_ACCENTED = Buffer.alloc(1 << 20, "déjà vu, là! ").toString();

/** @typedef {Record<string, (count: number) => number>} Loops each is compiled on its own */

/** @returns {Loops} */
function bindingLoops() {
  const [counter, average] = [new M.Counter(), new M.Average()];
  const [few, many] = [16, 1 << 18].map((length) => new Float32Array(length).fill(2));
  return {
    integers(count) {
      let result = 0;
      while (count--) result = M.add(count, 1);
      return result;
    },
    doubles(count) {
      let result = 0;
      while (count--) result += M.mix(count, 1.5, 0.5);
      return result;
    },
    methods(count) {
      let result = 0;
      for (; count > 0; count -= 2) result += counter.add(0) + average.include(0);
      return result;
    },
    "short string in"(count) {
      let result = 0;
      while (count--) result += M.last_byte(SHORT);
      return result;
    },
    "short string in and out"(count) {
      let result = 0;
      while (count--) result += M.echo(SHORT).length;
      return result;
    },
    "1 MB string in": (count) => repeat(count, () => M.last_byte(LONG)),
    "1 MB string in and out": (count) => repeat(count, () => M.echo(LONG).length),
    "1 MB accented in and out": (count) => repeat(count, () => M.echo(LONG_ACCENTED).length),
    "short array"(count) {
      let result = 0;
      while (count--) result += M.last_number(few);
      return result;
    },
    "1 MB array": (count) => repeat(count, () => M.last_number(many)),
  };
}

/** @returns {Loops} */
function cwrapLoops() {
  const add = M.cwrap("c_add", "number", ["number", "number"]);
  const inString = M.cwrap("c_byte_at", "number", ["string", "number"]);
  const inArray = M.cwrap("c_byte_at", "number", ["array", "number"]);
  const echo = M.cwrap("c_echo", "string", ["string"]);
  const [few, many] = [16, 1 << 20].map((length) => new Uint8Array(length).fill(2));
  return {
    integers(count) {
      let result = 0;
      while (count--) result = add(count, 1);
      return result;
    },
    "short string in"(count) {
      let result = 0;
      while (count--) result += inString(SHORT, 5);
      return result;
    },
    "short string in and out"(count) {
      let result = 0;
      while (count--) result += echo(SHORT).length;
      return result;
    },
    "1 MB string in": (count) => repeat(count, () => inString(LONG, 5)),
    "1 MB string in and out": (count) => repeat(count, () => echo(LONG).length),
    "1 MB accented in and out": (count) => repeat(count, () => echo(LONG_ACCENTED).length),
    "short array"(count) {
      let result = 0;
      while (count--) result += inArray(few, 5);
      return result;
    },
    "1 MB array": (count) => repeat(count, () => inArray(many, 5)),
  };
}

/** @type {(count: number, call: () => number) => number} for calls that dwarf its own cost */
function repeat(count, call) {
  let result = 0;
  while (count--) result += call();
  return result;
}

/** A batch is short and the best one counts, as other work on the machine only ever adds time. */
const BATCH_MILLISECONDS = 1;
const MILLISECONDS_EACH = 250;

/** @param {(count: number) => number} loop */
function time(loop) {
  let best = Infinity;
  const end = performance.now() + MILLISECONDS_EACH;
  for (let count = 2; performance.now() < end;) {
    const start = performance.now();
    loop(count);
    const taken = performance.now() - start;
    best = Math.min(best, taken / count);
    if (taken < BATCH_MILLISECONDS) count *= 2;
  }
  return best * 1e6;
}

const loops = M.Counter ? bindingLoops() : cwrapLoops();
// Every function is used before any is timed, as in a program that uses them all.
console.log(Object.values(loops).map((loop) => loop(4)));
console.error(time(loops[chosen]));

// emrun adds this to the page that it serves. It passes the program's output and its end on to
// driver/emrun/session.cpp, in the form of the harness's reports.

/** @type {import("./types.js").RelayedReport[]} */
const waiting = [];
let isSending = false;

/** One request at a time keeps them in order. */
async function sendWaiting() {
  isSending = true;
  try {
    while (waiting.length) {
      // A lone surrogate, which is no text to the server, becomes U+FFFD on the way.
      const body = JSON.stringify(waiting.splice(0)).replace(
        /\\\\|(\\ud[89a-f]..)/g,
        (escape, surrogate) => (surrogate ? "\ufffd" : escape),
      );
      await fetch(RELAY_PATH, { method: "POST", body });
    }
  } catch {
    // emrun has ended, and the page goes on without it.
  }
  isSending = false;
}

/** @param {import("./types.js").RelayedReport} message */
function report(message) {
  waiting.push(message);
  if (!isSending) sendWaiting();
}

/**
 * Listens in on a `Module` whose program has yet to start.
 * @param {import("../module.js").KilnModule} module
 */
function attach(module) {
  /** @type {(name: string, listener: (value: any) => void, otherwise?: Function) => void} */
  const listen = (name, listener, otherwise) => {
    const own = module[name] ?? otherwise;
    module[name] = (/** @type {unknown} */ value) => {
      listener(value);
      own?.call(module, value);
    };
  };
  /** @type {(fd: number) => (line: string) => void} */
  const relayLine = (fd) => (line) =>
    report({ type: "output", chunks: [{ fd, text: line + "\n" }] });

  listen("print", relayLine(1), console.log);
  listen("printErr", relayLine(2), console.error);
  listen("onExit", (status) => report({ type: "exited", status, milliseconds: 0 }));
  // Its message has come through printErr.
  listen("onAbort", () => report({ type: "exited", status: 1, milliseconds: 0 }));
  if (PROGRAM_ARGUMENTS.length) module.arguments = PROGRAM_ARGUMENTS;
  return module;
}

/**
 * Runs a script that has no page of its own.
 * @param {string} url
 */
async function run(url) {
  const module = attach({});
  if (url.endsWith(".mjs")) return (await import(new URL(url, location.href).href)).default(module);
  Object.assign(globalThis, { Module: module });
  const onload = () => typeof Module == "function" && /** @type {Function} */ (Module)(module);
  document.body.append(Object.assign(document.createElement("script"), { src: url, onload }));
}

addEventListener("error", ({ message }) => report({ type: "uncaught", message }));
addEventListener("unhandledrejection", ({ reason }) =>
  report({ type: "uncaught", message: `${reason}` }),
);
globalThis.kilnRelay = { arguments: PROGRAM_ARGUMENTS, report, attach, run };

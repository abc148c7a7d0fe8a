// The page starts the workers of a program that is itself in a worker. They then start even while
// its main thread blocks. Firefox also hangs at times on a nested worker, when it is being debugged.

/** @typedef {import("./types.js").WorkerRequest} WorkerRequest */

/** Takes the place of `Worker` in the program's worker, with as much as the runtime uses. */
export class WorkerOfPage {
  /** @type {((event: unknown) => void) | undefined} */
  onmessage;
  /** @type {((event: {message: string}) => void) | undefined} */
  onerror;
  #channel = new MessageChannel();
  #script;

  /**
   * @param {string} url
   * @param {WorkerOptions} options
   */
  constructor(url, options) {
    this.#script = { url, options };
    this.#channel.port1.onmessage = ({ data }) => (data ? this.onerror : this.onmessage)?.(data);
  }

  /** @param {unknown} greeting the only message that a worker gets */
  postMessage(greeting) {
    const port = this.#channel.port2;
    postMessage({ type: "worker", ...this.#script, greeting, port }, { transfer: [port] });
  }

  /** The page ends every worker when the program ends. */
  terminate() {
    this.#channel.port1.close();
  }
}

/**
 * The page's side. A worker's only message says that it is ready.
 * @param {WorkerRequest} request
 */
export function startRequestedWorker({ url, options, greeting, port }) {
  const worker = new Worker(url, options);
  worker.onmessage = () => port.postMessage(null);
  worker.onerror = ({ message }) => port.postMessage({ message });
  worker.postMessage(greeting);
  return worker;
}

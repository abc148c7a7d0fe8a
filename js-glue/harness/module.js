// The `Module` of one run, on either thread: it turns the runtime's callbacks into reports.

/**
 * @param {import("./types.js").Job} job
 * @param {(report: import("./types.js").Report) => void} report
 * @returns {import("../module.js").KilnModule}
 */
export function createModule(job, report) {
  const input = new TextEncoder().encode(job.stdin);
  let inputOffset = 0;
  /** @type {TextDecoder[]} by descriptor */
  const decoders = [];
  let startTime = 0;
  let mainHasEnded = false;
  let lastErrorLine = "";

  /** @type {(fd: number, text: string) => void} */
  const write = (fd, text) => report({ type: "output", chunks: [{ fd, text }] });

  /** @type {(type: "exited" | "returned") => (status: number) => void} */
  const end = (type) => (status) => {
    mainHasEnded = true;
    decoders.forEach((decoder, fd) => write(fd, decoder.decode()));
    report({ type, status, milliseconds: performance.now() - startTime });
  };

  return {
    thisProgram: job.name,
    arguments: job.args,
    locateFile: (name) => job.files[name] ?? new URL(encodeURIComponent(name), job.baseUrl).href,
    stdin: () => input[inputOffset++] ?? null,
    onOutput(fd, bytes) {
      decoders[fd] ??= new TextDecoder();
      write(fd, decoders[fd].decode(bytes, { stream: true }));
    },
    // Only users' JavaScript and the runtime's own crash report come as lines.
    print: (line) => write(1, line + "\n"),
    printErr(line) {
      if (`${line}`.startsWith("Aborted(")) lastErrorLine = line;
      else write(2, line + "\n");
    },
    setStatus(text) {
      const [, loaded, total] = /\((\d+)\/(\d+)\)/.exec(text) ?? [];
      if (total) report({ type: "progress", loaded: +loaded, total: +total });
    },
    preRun: [
      () => {
        report({ type: "started" });
        startTime = performance.now();
      },
    ],
    postRun: [() => mainHasEnded || job.outlivesMain || report({ type: "ready" })],
    onExit: end("exited"),
    onMainReturned: end("returned"),
    onAbort(reason) {
      const frames = lastErrorLine.slice(`Aborted(${reason})`.length);
      report({ type: "crashed", message: (reason || "abort() was called") + frames });
    },
  };
}

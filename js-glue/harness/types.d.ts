/** How a program starts and ends. */
export interface Form {
  format: "classic" | "factory" | "module";
  /** The global that is its `Module` or its factory. */
  exportName: string;
  /** Whether it may go on running after `main` has returned. */
  outlivesMain: boolean;
}

/** What the driver writes into the page. */
export interface Program {
  form: Form;
  /** The glue's URL, relative to the page. */
  script: string;
  /** With -sSINGLE_FILE, the glue's text instead. */
  source?: string;
  /** The URL of the script that holds every file for a page opened from disk, if any. */
  sidecar: string;
  /** Whether it has to run on the page's own thread. */
  needsPage: boolean;
  readsInput: boolean;
}

/** All that one run needs. */
export interface Job extends Form {
  name: string;
  scriptUrl: string;
  /** What file names are relative to. */
  baseUrl: string;
  /** Data URLs by file name, where the page may not fetch. */
  files: Record<string, string>;
  args: string[];
  stdin: string;
}

export interface Chunk {
  fd: number;
  text: string;
}

export type Report =
  | { type: "progress"; loaded: number; total: number }
  | { type: "started" }
  | { type: "output"; chunks: Chunk[] }
  | { type: "exited" | "returned"; status: number; milliseconds: number }
  | { type: "ready" }
  | { type: "crashed"; message: string };

/** From the program's worker, for a thread. */
export interface WorkerRequest {
  type: "worker";
  url: string;
  options: WorkerOptions;
  greeting: unknown;
  /** Gets null when the worker is ready, or its error. */
  port: MessagePort;
}

declare global {
  /** The bundled text of worker.js. */
  const WORKER_SOURCE: string;
  /** Set by the sidecar script. */
  var kilnFiles: Record<string, string> | undefined;
  function importScripts(url: string): void;
}

/** One callback or several. */
export type Hooks = ((module: KilnModule) => void) | ((module: KilnModule) => void)[];

/** What the runtime reads from `Module`. docs/runtime.md describes each property. */
export interface KilnModule {
  arguments?: string[];
  thisProgram?: string;
  noInitialRun?: boolean;
  noExitRuntime?: boolean;
  calledRun?: boolean;
  UBSAN_OPTIONS?: string;

  print?: (line: string) => void;
  printErr?: (line: string) => void;
  stdin?: () => number | null | undefined;
  stdout?: (byte: number) => void;
  stderr?: (byte: number) => void;
  onOutput?: (fd: number, bytes: Uint8Array) => void;

  locateFile?: (name: string, directory: string) => string;
  getPreloadedPackage?: (name: string) => ArrayBuffer | undefined;
  wasmBinary?: BufferSource;
  mainScriptUrlOrBlob?: string | Blob;
  instantiateWasm?: (
    imports: WebAssembly.Imports,
    done: (instance: WebAssembly.Instance, module?: WebAssembly.Module) => void,
  ) => unknown;

  canvas?: HTMLCanvasElement;

  preInit?: Hooks;
  preRun?: Hooks;
  postRun?: Hooks;
  setStatus?: (text: string) => void;
  monitorRunDependencies?: (count: number) => void;
  onRuntimeInitialized?: () => void;
  preMainLoop?: () => boolean | void;
  postMainLoop?: () => void;
  onMainReturned?: (status: number) => void;
  onExit?: (status: number) => void;
  onAbort?: (reason: string) => void;

  /** Exported functions and runtime methods. */
  [name: string]: any;
}

// The script beside a standalone module: it runs the module under Node's WASI.

import { fs, sharesHostFiles } from "../runtime/environment.js";

/** Loading the module would announce on the program's stderr that it is experimental. */
const loadQuietly = () => {
  const { emitWarning } = process;
  process.emitWarning = () => {};
  const { WASI } = process.getBuiltinModule("wasi");
  process.emitWarning = emitWarning;
  return WASI;
};

export const launch = () => {
  const path = process.getBuiltinModule("path");
  const isCommonJs = typeof __dirname != "undefined";
  const folder = isCommonJs ? __dirname : path.dirname(fs.realpathSync(process.argv[1]));
  const shared = { env: { ...process.env, PWD: process.cwd() }, preopens: { "/": "/" } };
  const wasi = new (loadQuietly())({
    version: "preview1",
    args: process.argv.slice(1),
    ...(sharesHostFiles() && shared),
  });
  const instance = new WebAssembly.Instance(
    new WebAssembly.Module(fs.readFileSync(path.join(folder, WASM_NAME))),
    { wasi_snapshot_preview1: wasi.wasiImport },
  );

  if (HAS_MAIN) {
    process.exitCode = wasi.start(instance);
  } else {
    wasi.initialize(instance);
    if (isCommonJs) module.exports = instance.exports;
  }
};

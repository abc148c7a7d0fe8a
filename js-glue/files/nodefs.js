import { fs } from "../runtime/environment.js";
import { wasm } from "../runtime/instance.js";
import { pathOnStack } from "./calls.js";
import { check } from "./errors.js";
import { defineFileSystem } from "./mounts.js";
import { attempt } from "./node-calls.js";

/** Shows a directory of the host's. libc/src/fs/mount_path.c keeps paths within it. */
export const NODEFS = /* @__PURE__ */ defineFileSystem("NODEFS", {
  cover(path, result, { root }) {
    if (!(FOR_NODE && fs)) throw Error("NODEFS needs Node");
    if (typeof root != "string") throw TypeError("NODEFS needs {root: a directory of the host}");
    // Resolved now, since Node's working directory may change. C adds names after a slash.
    let folder = root;
    check(
      attempt(() => (folder = fs.realpathSync.native(root + "/").replace(/\/$/, "/."))),
      root,
    );
    return wasm.__kiln_fs_mount_host(path, result, pathOnStack(folder));
  },
});

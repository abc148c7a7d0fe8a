// Ports that tests build stay in a cache of their own, where no other build can find them.

import path from "node:path";
import { REPOSITORY } from "./project.js";

export function usePortCache() {
  process.env.EM_CACHE = path.join(REPOSITORY, "build/port-cache");
}

// Bundles src/index.js, which index.html loads, with no configuration. Each writes dist/index.html.

import assert from "node:assert/strict";
import path from "node:path";
import { REPOSITORY } from "./project.js";

/** @param {string} name */
const tool = (name) => path.join(REPOSITORY, "node_modules", name);

/** @type {Record<string, (project: import("./project.js").Project) => void>} */
export const BUNDLERS = {
  Vite(project) {
    assert.equal(project.succeed(process.execPath, [tool("vite/bin/vite.js"), "build"]).stderr, "");
  },
  webpack(project) {
    const build = `require(process.argv[1])({ mode: "production" }, (error, stats) =>
      console.log(error ?? stats.toString("errors-warnings")))`;
    const said = project.output(["--input-type=commonjs", "-e", build, tool("webpack")]);
    assert.equal(said.trim(), "webpack compiled successfully");
    project.write({ "dist/index.html": `<script src="main.js"></script>` });
  },
};

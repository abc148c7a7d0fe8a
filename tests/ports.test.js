// The quickest of the real libraries; tests/ports/run.sh builds them all.

import assert from "node:assert/strict";
import path from "node:path";
import { test } from "node:test";
import { REPOSITORY, project } from "./support/project.js";

for (const name of ["zlib", "lua", "tinyxml2"]) {
  test(`${name} builds unmodified and passes`, (t) => {
    const { stdout } = project(t).succeed(path.join(REPOSITORY, "tests/ports/run.sh"), name);
    assert.match(stdout, /^ok /);
  });
}

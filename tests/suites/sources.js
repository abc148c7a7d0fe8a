// Unpacks a suite from a Debian source package, once.

import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { REPOSITORY } from "../support/project.js";

/**
 * @param {string} debianPackage
 * @param {string} name of the folder to make
 * @param {string} unpack a shell command that unpacks the upstream tarball, "$1", where it runs
 * @returns {string} the folder
 */
export function unpackedSource(debianPackage, name, unpack) {
  const folder = path.join(REPOSITORY, "build/suites/sources", name);
  if (fs.existsSync(folder)) return folder;

  const downloads = execFileSync(path.join(REPOSITORY, "scripts/fetch-source.sh"), [debianPackage], {
    encoding: "utf8",
    stdio: ["ignore", "pipe", "inherit"],
  }).trim();
  const tarball = fs.readdirSync(downloads).find((file) => /\.orig\.tar\.\w+$/.test(file));
  console.log(`Unpacking ${tarball}`);
  const partial = `${folder}.partial`;
  fs.mkdirSync(partial, { recursive: true });
  execFileSync("bash", ["-o", "pipefail", "-c", unpack, "unpack", `${downloads}/${tarball}`], {
    cwd: partial,
    stdio: "inherit",
  });
  fs.renameSync(partial, folder);
  return folder;
}

/**
 * The whole upstream tree, without Debian's patches.
 * @param {string} debianPackage
 */
export const upstreamSource = (debianPackage) =>
  unpackedSource(debianPackage, debianPackage, 'tar -xf "$1" --strip-components=1');

/**
 * The files under `folder` whose relative paths match, sorted.
 * @param {string} folder
 * @param {RegExp} pattern
 */
export const filesMatching = (folder, pattern) =>
  fs
    .readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((file) => pattern.test(file))
    .sort();

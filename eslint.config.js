import { readFileSync } from "node:fs";
import js from "@eslint/js";
import globals from "globals";

/** The constants that the driver defines for each link. */
const linkConstants = Object.fromEntries(
  [
    ...readFileSync(new URL("js-glue/constants.d.ts", import.meta.url), "utf8").matchAll(
      /^declare const (\w+)/gm,
    ),
  ].map(([, name]) => [name, "readonly"]),
);

export default [
  { ignores: ["build/", ".tools/"] },
  js.configs.recommended,
  {
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
    rules: {
      "no-eval": "error",
      "no-new-func": "error",
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  { files: ["js-glue/**"], languageOptions: { globals: linkConstants } },
  {
    files: ["js-glue/emrun/**"],
    languageOptions: { globals: { RELAY_PATH: "readonly", PROGRAM_ARGUMENTS: "readonly" } },
  },
  {
    files: ["js-glue/harness/**"],
    languageOptions: { globals: { ...globals.worker, WORKER_SOURCE: "readonly" } },
  },
];

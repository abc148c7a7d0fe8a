// The page around a program: its controls, status and output.

import { ConsoleMirror } from "./console-mirror.js";
import { element } from "./element.js";
import { loadScript, runInWorker, runOnPage, scriptUrlOf } from "./runners.js";
import { formatDuration, showProgress, showStatus } from "./status.js";
import { Terminal } from "./terminal.js";
import { joinWords, splitWords } from "./words.js";

/** @type {import("./types.js").Program} */
const program = JSON.parse(element("program").textContent);
const terminal = new Terminal(element("terminal"), element("output"), element("trimmed"));
let mirror = new ConsoleMirror();
/** @type {(() => void) | undefined} */
let stopProgram;

/** @type {typeof showStatus} */
function finish(state, text) {
  stopProgram?.();
  mirror.flush();
  terminal.draw();
  showStatus(state, text);
}

/** @param {string} message */
function showCrash(message) {
  finish("crashed", message.startsWith("cannot load") ? "Could not load" : "Crashed");
  Object.assign(element("error"), { textContent: message, hidden: false });
  element("error").scrollIntoView({ block: "nearest" });
  console.error(message);
}

/** @param {import("./types.js").Report} report */
function show(report) {
  if (report.type == "progress") return showProgress(report);
  globalThis.kilnRelay?.report(report);
  switch (report.type) {
    case "started":
      return showStatus("running", "Running");
    case "output":
      for (const chunk of report.chunks) {
        terminal.write(chunk);
        mirror.write(chunk);
      }
      return;
    case "exited":
    case "returned": {
      const verb = report.type == "exited" ? "Exited with" : "main returned";
      const text = `${verb} ${report.status} in ${formatDuration(report.milliseconds)}`;
      return finish(report.status ? "failed" : "succeeded", text);
    }
    case "ready":
      return finish("ready", "Ready");
    case "crashed":
      return showCrash(report.message);
  }
}

/** @returns {Promise<Pick<import("./types.js").Job, "scriptUrl" | "files">>} */
async function findFiles() {
  // A page opened from disk may load scripts, but may not fetch.
  if (location.protocol == "file:" && program.sidecar) await loadScript(program.sidecar);
  const files = globalThis.kilnFiles ?? {};
  const scriptUrl = program.source
    ? scriptUrlOf(program.source)
    : (files[decodeURIComponent(program.script)] ?? new URL(program.script, location.href).href);
  return { scriptUrl, files };
}

async function run() {
  showStatus("loading", "Loading");
  element("error").hidden = true;
  stopProgram?.();
  terminal.clear();
  mirror = new ConsoleMirror();
  try {
    const job = {
      ...(await findFiles()),
      ...program.form,
      name: document.title,
      baseUrl: location.href,
      args: splitWords(element("arguments").value),
      stdin: element("stdin").value,
    };
    // Another run may have begun while the files loaded.
    stopProgram?.();
    if (program.needsPage) runOnPage(job, show);
    else stopProgram = runInWorker(job, show);
  } catch (error) {
    show({ type: "crashed", message: /** @type {Error} */ (error).message });
  }
}

/**
 * The controls' values live in the history entry, so that they outlast a reload.
 * @param {Record<string, string>} values
 */
const remember = (values) => history.replaceState({ ...history.state, ...values }, "");

function restoreControls() {
  const {
    args = joinWords(globalThis.kilnRelay?.arguments ?? []),
    stdin = "",
    theme = "",
  } = history.state ?? {};
  element("arguments").value = args;
  element("stdin").value = stdin;
  document.documentElement.dataset.theme = theme;
  element("input").hidden = !program.readsInput;
  element("input").toggleAttribute("open", program.readsInput);
  element("stop").hidden = program.needsPage;
}

element("controls").onsubmit = (event) => {
  event.preventDefault();
  remember({ args: element("arguments").value, stdin: element("stdin").value });
  // Only a reload undoes what a program did to the page.
  if (program.needsPage) location.reload();
  else run();
};
element("stop").onclick = () => finish("stopped", "Stopped");
element("theme").onclick = () => {
  const { dataset } = document.documentElement;
  const isDark = dataset.theme
    ? dataset.theme == "dark"
    : matchMedia("(prefers-color-scheme: dark)").matches;
  dataset.theme = isDark ? "light" : "dark";
  remember({ theme: dataset.theme });
};
addEventListener("keydown", (event) => {
  if (event.key == "Enter" && (event.ctrlKey || event.metaKey)) element("run").click();
});

restoreControls();
run();

// The page of --size-report. Names come from users' code, so they are only ever set as text.

import { formatBytes } from "./format.js";
import { buildTree, bySize, chainTo, usersOf } from "./tree.js";
import { drawTreemap } from "./treemap.js";

/** @typedef {import("./tree.js").Item} Item */

const MOST_ROWS = 300;

/** @param {string} selector */
const element = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

/** @type {(tag: string, textContent: string) => HTMLElement} */
const create = (tag, textContent) => Object.assign(document.createElement(tag), { textContent });

/** @type {import("./tree.js").Report} */
const report = JSON.parse(element("#report").textContent ?? "");
const root = buildTree(report);
const search = /** @type {HTMLInputElement} */ (element("#search"));
let chosen = root;

/** @param {Item} item */
function choose(item) {
  chosen = item;
  search.value = "";
  show();
  element("aside").scrollTop = 0;
}

/** @param {Item} item */
const linkTo = (item) =>
  Object.assign(create("button", item.name), { title: item.name, onclick: () => choose(item) });

/** @param {Item} item */
function rowOf(item) {
  const row = create("li", "");
  row.append(linkTo(item), create("span", formatBytes(item.bytes)));
  if (item.parent != chosen) {
    const place = item.path.slice(1, -1).map(({ name }) => name);
    row.append(create("small", place.join(" › ")));
  }
  return row;
}

/** @type {(selector: string, items: Item[]) => void} */
function fillSection(selector, items) {
  const section = element(selector);
  section.hidden = !items.length;
  const rows = items.slice(0, MOST_ROWS).map(rowOf);
  if (items.length > MOST_ROWS) {
    const bytes = items.slice(MOST_ROWS).reduce((sum, item) => sum + item.bytes, 0);
    rows.push(create("li", `and ${items.length - MOST_ROWS} more, ${formatBytes(bytes)}`));
  }
  section.lastElementChild?.replaceChildren(...rows);
}

/** @param {Item} item */
function describe(item) {
  const share = ((100 * item.bytes) / root.bytes).toFixed(1);
  element("#name").textContent = item.name;
  element("#size").textContent = item.bytes
    ? `${formatBytes(item.bytes)}, ${share}% of the output`
    : "It has no bytes of its own: it was inlined, merged or dropped, or is an import or zeros.";
  // Of a whole output there is nothing to explain.
  const isInsideOutput = item.path.length > 2;
  const chain = isInsideOutput ? chainTo(item) : [];
  element("#reason").textContent = chain[0]?.reason ?? "";
  fillSection("#why", chain);
  fillSection("#users", isInsideOutput ? usersOf(item) : []);
  fillSection("#contents", item.children.filter(({ bytes }) => bytes));
  fillSection("#matches", []);
}

/** @param {Item[]} matches */
function describeMatches(matches) {
  element("#name").textContent = search.value;
  element("#size").textContent = `${matches.length} found`;
  for (const section of ["#why", "#users", "#contents"]) fillSection(section, []);
  fillSection("#matches", matches);
}

function show() {
  const word = search.value.trim().toLowerCase();
  /** @param {Item} item */
  const isMarked = (item) => (word ? item.name.toLowerCase().includes(word) : item == chosen);
  const group = word ? root : chosen.path.findLast((item) => item.children.length && item.bytes);
  element("#path").replaceChildren(...(group ?? root).path.map(linkTo));
  if (word) describeMatches(root.family.filter(isMarked).sort(bySize));
  else describe(chosen);
  drawTreemap(element("#map"), group ?? root, choose, isMarked);
}

const others = Object.entries(report.others).map(([name, size]) => `${name} (${formatBytes(size)})`);
if (others.length) {
  element("#others").textContent = `Also written, and not needed to serve the program: ${others.join(", ")}`;
}
document.title = `Size of ${root.children[0].name}`;
search.oninput = show;
new ResizeObserver(show).observe(element("#map"));

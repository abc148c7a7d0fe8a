// Draws items as nested rectangles whose areas follow their sizes.

import { formatBytes, shorten } from "./format.js";

/**
 * @typedef {import("./tree.js").Item} Item
 * @typedef {{x: number, y: number, width: number, height: number}} Box
 */

const LABEL_HEIGHT = 17;
const MARGIN = 2;
/** In square pixels. What is smaller is left to the list beside the map. */
const SMALLEST_AREA = 6;

/**
 * Fills a box in strips along its shorter side, each as long as keeps its cells nearest to squares.
 * @param {Item[]} items the largest first
 * @param {Box} box
 * @returns {Generator<[Item, Box]>}
 */
function* squarify(items, { x, y, width, height }) {
  const scale = (width * height) / items.reduce((sum, { bytes }) => sum + bytes, 0);
  const areas = items.map(({ bytes }) => bytes * scale);
  for (let first = 0, end; areas[first] >= SMALLEST_AREA; first = end) {
    const side = Math.min(width, height);
    /** @type {(total: number, smallest: number) => number} */
    const worstRatio = (total, smallest) =>
      Math.max((side / total) ** 2 * areas[first], (total / side) ** 2 / smallest);
    let total = areas[first];
    for (end = first + 1; end < areas.length; total += areas[end++]) {
      if (worstRatio(total + areas[end], areas[end]) > worstRatio(total, areas[end - 1])) break;
    }
    const thickness = total / side;
    const isColumn = width > height;
    for (let index = first, along = 0; index < end; index++) {
      const length = areas[index] / thickness;
      yield [
        items[index],
        isColumn
          ? { x, y: y + along, width: thickness, height: length }
          : { x: x + along, y, width: length, height: thickness },
      ];
      along += length;
    }
    if (isColumn) [x, width] = [x + thickness, width - thickness];
    else [y, height] = [y + thickness, height - thickness];
  }
}

/**
 * Each library has a colour, and the outputs that hold them are grey.
 * @param {Item} item
 */
function colourOf({ path }) {
  const [root, output, library] = path;
  const number = root.children.indexOf(output) * 5 + output.children.indexOf(library);
  // Steps of the golden angle keep neighbours apart.
  return `--hue:${28 + number * 137.5};--saturation:${library ? 55 : 0}%;--depth:${path.length - 2}`;
}

/**
 * @param {HTMLElement} map
 * @param {Item} group whose children fill the map
 * @param {(item: Item) => void} choose
 * @param {(item: Item) => boolean} isMarked
 */
export function drawTreemap(map, group, choose, isMarked) {
  const cells = document.createDocumentFragment();
  /** @type {(parent: Item, box: Box) => void} */
  const draw = (parent, box) => {
    for (const [item, { x, y, width, height }] of squarify(parent.children, box)) {
      const cell = cells.appendChild(document.createElement("div"));
      const position = `left:${x}px;top:${y}px;width:${width}px;height:${height}px`;
      cell.style.cssText = `${position};${colourOf(item)}`;
      cell.title = `${item.name}\n${formatBytes(item.bytes)}`;
      if (width > 2 * LABEL_HEIGHT && height > LABEL_HEIGHT) {
        const gap = item.children.length || height < 2 * LABEL_HEIGHT ? " " : "\n";
        cell.textContent = shorten(item.name) + gap + formatBytes(item.bytes);
      }
      cell.classList.toggle("marked", isMarked(item));
      cell.onclick = () => choose(item);
      if (width < 2 * LABEL_HEIGHT || height < 2 * LABEL_HEIGHT) continue;
      draw(item, {
        x: x + MARGIN,
        y: y + LABEL_HEIGHT,
        width: width - 2 * MARGIN,
        height: height - LABEL_HEIGHT - MARGIN,
      });
    }
  };
  draw(group, { x: 0, y: 0, width: map.clientWidth, height: map.clientHeight });
  map.replaceChildren(cells);
}

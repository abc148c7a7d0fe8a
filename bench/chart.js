#!/usr/bin/env node
// Draws the means that compare.js printed as a bar chart:
//   bench/chart.js < figures.txt > docs/performance.svg

import fs from "node:fs";

const TITLES = {
  build: "Building one file",
  "project-build": "Configuring, building, relinking",
  size: "Size of small programs",
  "project-size": "Size of ported libraries",
  run: "Run time, library-bound",
  real: "Run time, real programs",
};
const [WIDTH, ROW, LABELS, TOP] = [680, 30, 240, 44];

const figures = fs.readFileSync(0, "utf8");
const bars = Object.entries(TITLES).map(([group, title]) => {
  const mean = RegExp(`^${group}, geometric mean +([\\d.]+)x`, "m").exec(figures);
  if (!mean) throw Error(`the input has no mean for the group ${group}`);
  return { title, ratio: Number(mean[1]) };
});
const unit = (WIDTH - LABELS - 60) / Math.max(...bars.map(({ ratio }) => ratio));
const bottom = TOP + ROW * bars.length;

const rows = bars.map(({ title, ratio }, index) => {
  const [y, length] = [TOP + ROW * index, Math.round(ratio * unit)];
  return `<text x="${LABELS - 8}" y="${y + 15}" text-anchor="end">${title}</text>
<rect x="${LABELS}" y="${y}" width="${length}" height="20" fill="#c8551b"/>
<text x="${LABELS + length + 6}" y="${y + 15}">${ratio.toFixed(1)}x</text>`;
});
const even = LABELS + Math.round(unit);
console.log(`<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${bottom + 24}" font-family="sans-serif" font-size="14" fill="#222">
<rect width="100%" height="100%" fill="#fff"/>
<text x="12" y="24" font-weight="bold">How many times faster or smaller Kiln is (geometric means)</text>
${rows.join("\n")}
<path d="M${even} ${TOP - 6}V${bottom}" stroke="#222" stroke-dasharray="3"/>
<text x="${even}" y="${bottom + 14}" text-anchor="middle" font-size="12">Emscripten</text>
</svg>`);

// A model over the plane of two inputs: its shading, and its boundary at any level of z.

import { contours } from "./contour.js";
import { element, penOf } from "./dom.js";
import { score, scoreAlong, sigmoid } from "./model.js";
import { clamp } from "./numbers.js";

/** @import { Panel } from "./panel.js" */

const DEEPEST_SHADE = 0.3;
// Beyond this z the sigmoid is flat to the eye.
const FLAT = 8;
const CELL_PIXELS = 4;

/** @param {Wire.Basis} basis */
const isLinear = (basis) => !basis.levels && basis.powers.every(([i, j]) => i + j <= 1);

/** @param {number} p */
const opacityOf = (p) => Math.round(255 * DEEPEST_SHADE * Math.abs(2 * p - 1));

/**
 * The shade for a probability: clear at one half, deepening towards either class.
 * @param {Panel} panel
 * @param {number} p
 */
export const shadeOf = (panel, p) => panel.color(p < 0.5 ? "class0" : "class1") + opacityOf(p).toString(16).padStart(2, "0");

/** @type {(panel: Panel, basis: Wire.Basis, coefficients: ArrayLike<number>) => {x: number, y: number, z: number}[]} */
function corners(panel, basis, coefficients) {
  const { left, right, top, bottom } = panel.box;
  const places = [[left, bottom], [right, bottom], [right, top], [left, top]];
  return places.map(([x, y]) => ({ x, y, z: score(basis, coefficients, panel.dataX(x), panel.dataY(y)) }));
}

// The shading, the boundary and every threshold of one model all ask for the same grid.
let lastGrid = { key: "", z: new Float64Array(), columns: 0, rows: 0 };

/** @type {(panel: Panel, basis: Wire.Basis, coefficients: ArrayLike<number>) => typeof lastGrid} */
function gridOf(panel, basis, coefficients) {
  const key = JSON.stringify([panel.box, panel.x.range, panel.y.range, basis, coefficients]);
  if (key === lastGrid.key) return lastGrid;
  const { left, top, width, height } = panel.box;
  const [columns, rows] = [width, height].map((length) => Math.ceil(length / CELL_PIXELS) + 1);
  const xs = Float64Array.from({ length: columns }, (_, i) => panel.dataX(left + i * CELL_PIXELS));
  const z = new Float64Array(columns * rows);
  for (let row = 0; row < rows; row++) {
    const at = scoreAlong(basis, coefficients, panel.dataY(top + row * CELL_PIXELS));
    for (let i = 0; i < columns; i++) z[row * columns + i] = at(xs[i]);
  }
  return (lastGrid = { key, z, columns, rows });
}

/**
 * The lines on which z = level, as [x, y] in pixels. None if the boundary is off the chart.
 * @param {Panel} panel
 * @param {ArrayLike<number>} coefficients
 * @param {number} level
 * @returns {number[][][]}
 */
export function boundaryLines(panel, coefficients, level, basis = panel.slice.basis) {
  if (!isLinear(basis)) {
    const { z, columns } = gridOf(panel, basis, coefficients);
    const { left, top } = panel.box;
    return contours(z, columns, level).map((line) => line.map(([i, row]) => [left + i * CELL_PIXELS, top + row * CELL_PIXELS]));
  }
  const ends = corners(panel, basis, coefficients).flatMap((from, i, all) => {
    const to = all[(i + 1) % 4];
    if (from.z >= level === to.z >= level) return [];
    const share = (level - from.z) / (to.z - from.z);
    return [[from.x + share * (to.x - from.x), from.y + share * (to.y - from.y)]];
  });
  return ends.length ? [ends] : [];
}

/**
 * A picture of one pixel for each node of a grid, to be stretched smoothly over the chart.
 * @param {Panel} panel
 * @param {number} columns
 * @param {number} rows
 * @param {Wire.Color[]} colors
 * @param {(node: number) => number} depthAt an opacity up to 255: negative for the first colour
 */
export function raster(panel, columns, rows, colors, depthAt) {
  const [below, above] = colors.map((name) => [1, 3, 5].map((at) => parseInt(panel.color(name).slice(at, at + 2), 16)));
  const image = new ImageData(columns, rows);
  const { data } = image;
  for (let node = 0; node < columns * rows; node++) {
    const depth = depthAt(node);
    const color = depth < 0 ? below : above;
    for (let channel = 0; channel < 3; channel++) data[4 * node + channel] = color[channel];
    data[4 * node + 3] = Math.abs(depth);
  }
  const canvas = element("canvas", { width: columns, height: rows });
  penOf(canvas).putImageData(image, 0, 0);
  return canvas;
}

/** @type {(pen: CanvasRenderingContext2D, panel: Panel, mark: Wire.Shade) => void} */
export function shade(pen, panel, { coefficients, basis = panel.slice.basis }) {
  const { left, top, width, height } = panel.box;
  if (!isLinear(basis)) {
    const { z, columns, rows } = gridOf(panel, basis, coefficients);
    const picture = raster(panel, columns, rows, ["class0", "class1"], (node) => Math.sign(z[node]) * opacityOf(sigmoid(z[node])));
    return pen.drawImage(picture, left - CELL_PIXELS / 2, top - CELL_PIXELS / 2, columns * CELL_PIXELS, rows * CELL_PIXELS);
  }
  // z is linear across the chart, so one linear gradient paints the probability exactly.
  const all = corners(panel, basis, coefficients);
  const [across, down] = [(all[1].z - all[0].z) / width, (all[0].z - all[3].z) / height];
  const low = clamp(Math.min(...all.map(({ z }) => z)), -FLAT, FLAT);
  const high = clamp(Math.max(...all.map(({ z }) => z)), -FLAT, FLAT);
  const steepness = Math.hypot(across, down);
  if (!Number.isFinite(steepness + low)) return;
  if (high - low < 1e-3) {
    pen.fillStyle = shadeOf(panel, sigmoid(low));
  } else {
    /** @type {(z: number, nudge: number) => [number, number]} */
    const place = (z, nudge) => {
      const distance = (z - all[3].z) / steepness + nudge;
      return [left + (distance * across) / steepness, top + (distance * down) / steepness];
    };
    // Nudged apart, so that a very steep model is still a gradient and not a point.
    const ramp = pen.createLinearGradient(...place(low, -0.01), ...place(high, 0.01));
    for (let i = 0; i <= 32; i++) ramp.addColorStop(i / 32, shadeOf(panel, sigmoid(low + ((high - low) * i) / 32)));
    pen.fillStyle = ramp;
  }
  pen.fillRect(left, top, width, height);
}

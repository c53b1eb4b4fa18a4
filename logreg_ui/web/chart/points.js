// Points: plain ones, and rows of the table, whose class gives their shape and colour.

import { element, penOf } from "./dom.js";
import { count } from "./numbers.js";

/** @import { Panel } from "./panel.js" */

const TURN = 2 * Math.PI;
const FEW_POINTS = 200;
// In a crowd, larger points would only merge.
const MOST_GROWN = 500;
// With more places than this their numbers would hide the data. Size and the tooltip still tell.
const MOST_NUMBERED = 60;

/** @type {Record<Exclude<Wire.Shape, "circle">, number[][]>} */
const CORNERS = {
  triangle: [[0, -1.25], [1.15, 0.85], [-1.15, 0.85]],
  square: [[-0.9, -0.9], [0.9, -0.9], [0.9, 0.9], [-0.9, 0.9]],
  diamond: [[0, -1.3], [1.3, 0], [0, 1.3], [-1.3, 0]],
  star: Array.from({ length: 10 }, (_, i) => {
    const reach = i % 2 ? 0.6 : 1.4;
    return [reach * Math.sin((i * TURN) / 10), -reach * Math.cos((i * TURN) / 10)];
  }),
};

/** @type {(label: number) => Wire.Color} */
export const classColor = (label) => (label ? "class1" : "class0");

/**
 * Draws a point from a small ready-made picture, which is far quicker than tracing it.
 * @param {Panel} panel
 * @param {Wire.Shape} shape
 * @param {Wire.Color | undefined} color
 * @param {number} size
 * @returns {(pen: CanvasRenderingContext2D, x: number, y: number) => void}
 */
export function stamp(panel, shape, color, size, hollow = false) {
  const { density, stamps } = panel;
  const key = `${shape} ${color} ${size} ${hollow}`;
  const reach = Math.ceil(size * 1.4 + 2);
  const pixels = Math.ceil(2 * reach * density);
  const picture = stamps.get(key) ?? element("canvas", { width: pixels, height: pixels });
  if (!stamps.has(key)) {
    const ink = penOf(picture);
    ink.scale(density, density);
    if (shape === "circle") ink.arc(reach, reach, size, 0, TURN);
    else for (const [dx, dy] of CORNERS[shape]) ink.lineTo(reach + dx * size, reach + dy * size);
    ink.closePath();
    ink.fillStyle = panel.color(color);
    ink.strokeStyle = panel.color(hollow ? color : "paper");
    ink.lineWidth = size < 6.5 ? (hollow ? 1.25 : 0.75) : hollow ? 2 : 1.5;
    if (!hollow) ink.fill();
    ink.stroke();
    stamps.set(key, picture);
  }
  /** @param {number} pixel */
  const snap = (pixel) => Math.round((pixel - reach) * density) / density;
  return (pen, x, y) => pen.drawImage(picture, snap(x), snap(y), pixels / density, pixels / density);
}

/** @type {(pen: CanvasRenderingContext2D, panel: Panel, mark: Wire.Points) => void} */
export function points(pen, panel, mark) {
  const size = mark.size ?? panel.pointSize;
  const places = Array.from(mark.x, (x, i) => [panel.px(x), panel.py(mark.y[i])]);
  if (mark.classes) {
    rows(pen, panel, mark, mark.classes, places, size);
  } else {
    const draw = stamp(panel, mark.shape ?? "circle", mark.color, size, mark.hollow);
    for (const [x, y] of places) draw(pen, x, y);
  }
  if (places.length) panel.label(mark, places[0][0], places[0][1], places[0]);
}

/** @type {(pen: CanvasRenderingContext2D, panel: Panel, mark: Wire.Points, classes: ArrayLike<number>, places: number[][], size: number) => void} */
function rows(pen, panel, mark, classes, places, size) {
  /** @type {(label: number, hollow: unknown, size: number) => ReturnType<typeof stamp>} */
  const stampOf = (label, hollow, size) => stamp(panel, label ? "circle" : "triangle", classColor(label), size, Boolean(hollow));
  if (!mark.counts && places.length > FEW_POINTS) {
    const draws = [0, 1].map((label) => [false, true].map((hollow) => stampOf(label, hollow, size)));
    panel.spots = places.map(([x, y]) => [x, y, size]);
    return places.forEach(([x, y], i) => draws[classes[i]][mark.held_out?.[i] ?? 0](pen, x, y));
  }

  // Rows of one class at one place are one larger point, hollow only if all of them are held out.
  /** @type {Map<string, {spot: number[], label: number, rows: number, hollow: boolean}>} */
  const piles = new Map();
  panel.spots = places.map((place, i) => {
    const key = `${place} ${classes[i]}`;
    const { spot = [...place], rows = 0, hollow = true } = piles.get(key) ?? {};
    piles.set(key, { spot, label: classes[i], rows: mark.counts?.[i] ?? rows + 1, hollow: hollow && Boolean(mark.held_out?.[i]) });
    return spot;
  });
  const isFew = piles.size <= MOST_NUMBERED;
  if (piles.size <= FEW_POINTS) panel.obstacles = [...new Set(panel.spots)];
  for (const { spot, label, rows, hollow } of piles.values()) {
    const grown = (isFew ? Math.max(size, 5) : size) + (piles.size > MOST_GROWN ? 0 : Math.min(Math.ceil(Math.log2(rows)) / 2, 5));
    // Where both classes share a place they stand side by side, or one would hide the other.
    const side = isFew && piles.has(`${spot} ${1 - label}`) ? 2 * label - 1 : 0;
    spot.splice(0, 2, spot[0] + side * grown, spot[1], grown);
    const [x, y] = spot;
    stampOf(label, hollow, grown)(pen, x, y);
    if (!isFew || rows === 1) continue;
    const dy = y - grown - 22 < panel.box.top ? grown + 14 : -grown - 14;
    panel.label({ label: `×${count(rows)}`, color: classColor(label), minor: true, side: side * 0.7, dy }, x - side * grown, y);
  }
}

/** @type {(pen: CanvasRenderingContext2D, panel: Panel, mark: Wire.Rings) => void} */
export function rings(pen, panel, mark) {
  /** @type {Record<number, ReturnType<typeof stamp>>} */
  const bySize = {};
  for (const [x, y, size] of new Set(Array.from(mark.of, (i) => panel.spots[i]))) {
    (bySize[size] ??= stamp(panel, "circle", mark.color, Math.min(size * 1.9, size + 6.3), true))(pen, x, y);
  }
}

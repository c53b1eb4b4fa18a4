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
  if (mark.classes) {
    rows(pen, panel, mark, mark.classes, size);
  } else {
    const draw = stamp(panel, mark.shape ?? "circle", mark.color, size, mark.hollow);
    mark.x.forEach((x, i) => draw(pen, panel.px(x), panel.py(mark.y[i])));
  }
  const first = [panel.px(mark.x[0]), panel.py(mark.y[0])];
  panel.label(mark, first[0], first[1], first);
}

/**
 * Rows of one class at one place make a pile, which is hollow only if all of them are held out.
 * `rival` says that the other class has rows there too.
 * @typedef {{members: number[], label: number, hollow: boolean, rival: boolean}} Pile
 */
/** @type {WeakMap<Wire.Points, Pile[]>} kept, because a zoom paints the same mark in every frame */
const knownPiles = new WeakMap();

/** @type {(mark: Wire.Points, classes: ArrayLike<number>) => Pile[]} */
function pilesOf({ x, y, counts, held_out }, classes) {
  // Python counts a crowd's ties, if there are any.
  const hasTies = counts || x.length <= FEW_POINTS;
  /** @type {Map<string | number, Pile[]>} */
  const places = new Map();
  x.forEach((across, i) => {
    const key = hasTies ? `${across} ${y[i]}` : i;
    const both = places.get(key) ?? [];
    const pile = (both[classes[i]] ??= { members: [], label: classes[i], hollow: true, rival: false });
    pile.members.push(i);
    pile.hollow &&= Boolean(held_out?.[i]);
    if (both[0] && both[1]) both[0].rival = both[1].rival = true;
    places.set(key, both);
  });
  return [...places.values()].flat();
}

/** @type {(pen: CanvasRenderingContext2D, panel: Panel, mark: Wire.Points, classes: ArrayLike<number>, size: number) => void} */
function rows(pen, panel, mark, classes, size) {
  const piles = knownPiles.get(mark) ?? pilesOf(mark, classes);
  knownPiles.set(mark, piles);
  const isFew = piles.length <= MOST_NUMBERED;
  /** @type {Record<number, ReturnType<typeof stamp>>} */
  const looks = {};
  /** @type {number[][]} */
  const spots = new Array(mark.x.length);
  for (const { members, label, hollow, rival } of piles) {
    const [first] = members;
    const many = mark.counts?.[first] ?? members.length;
    const grown = (isFew ? Math.max(size, 5) : size) + (piles.length > MOST_GROWN ? 0 : Math.min(Math.ceil(Math.log2(many)) / 2, 5));
    // Where both classes share a place they stand side by side, or one would hide the other.
    const side = isFew && rival ? 2 * label - 1 : 0;
    const spot = [panel.px(mark.x[first]) + side * grown, panel.py(mark.y[first]), grown];
    const [x, y] = spot;
    for (const i of members) spots[i] = spot;
    if (!panel.contains(x, y, 2 * grown)) continue;
    (looks[8 * grown + 2 * label + Number(hollow)] ??= stamp(panel, label ? "circle" : "triangle", classColor(label), grown, hollow))(pen, x, y);
    if (!isFew || many === 1) continue;
    const dy = y - grown - 22 < panel.box.top ? grown + 14 : -grown - 14;
    panel.label({ label: `×${count(many)}`, color: classColor(label), minor: true, side: side * 0.7, dy }, x - side * grown, y);
  }
  panel.spots = spots;
  if (piles.length <= FEW_POINTS) panel.obstacles = [...new Set(spots)];
}

/** @type {(pen: CanvasRenderingContext2D, panel: Panel, mark: Wire.Rings) => void} */
export function rings(pen, panel, mark) {
  /** @type {Record<number, ReturnType<typeof stamp>>} */
  const bySize = {};
  for (const [x, y, size] of new Set(Array.from(mark.of, (i) => panel.spots[i]))) {
    (bySize[size] ??= stamp(panel, "circle", mark.color, Math.min(size * 1.9, size + 6.3), true))(pen, x, y);
  }
}

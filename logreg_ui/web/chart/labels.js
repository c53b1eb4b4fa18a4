// Words on a plot, placed so that they cover neither each other nor the data.

import { clamp } from "./numbers.js";

/** @import { Panel } from "./panel.js" */
/** @typedef {{text: string, style: Wire.Style, x: number, y: number, owner?: number[]}} Wanted */

/**
 * Shortens text that would not fit.
 * @type {(pen: CanvasRenderingContext2D, text: string, width: number) => string}
 */
export function fitted(pen, text, width) {
  if (pen.measureText(text).width <= width) return text;
  let kept = text.slice(0, 120);
  while (kept && pen.measureText(`${kept}…`).width > width) kept = kept.slice(0, -1);
  return `${kept}…`;
}

/**
 * Where a label may go, the best place first. One that names a point stays next to it.
 * @type {(label: Wanted, half: number) => number[][]}
 */
function candidates({ style, owner, x: anchor, y }, half) {
  const x = anchor + (style.side ?? 0) * (half + 8);
  if (style.minor) return [[x, y]];
  if (!owner) return [0, -17, 17, -34, 34, -51, 51].map((shift) => [x, y + shift]);
  const gap = owner[1] - y;
  const beside = half + Math.max(Math.abs(gap) - 7, 9);
  return [[x, y], [x, owner[1] + gap], [owner[0] + beside, owner[1]], [owner[0] - beside, owner[1]]];
}

/** @type {(pen: CanvasRenderingContext2D, panel: Panel) => void} */
export function paintLabels(pen, panel) {
  const { left, right, top, bottom, width } = panel.box;
  /** @type {{x: number, y: number, half: number}[]} */
  const placed = [];
  const obstacles = [...panel.obstacles, ...panel.labels.flatMap(({ owner }) => (owner ? [owner] : []))];
  Object.assign(pen, { textAlign: "center", textBaseline: "middle" });
  // A minor label comes last, and is dropped rather than moved.
  for (const label of panel.labels.toSorted((a, b) => Number(a.style.minor ?? 0) - Number(b.style.minor ?? 0))) {
    const { minor, color } = label.style;
    pen.font = minor ? panel.font(13) : panel.font(14, 600);
    const text = fitted(pen, label.text, width - 8);
    const half = pen.measureText(text).width / 2 + 3;
    const spots = candidates(label, half)
      .map(([x, y]) => [clamp(x, left + half, right - half), clamp(y, top + 9, bottom - 9)])
      .filter(([x, y]) => placed.every((other) => Math.abs(other.y - y) > 15 || Math.abs(other.x - x) > other.half + half));
    const clear = spots.find(([x, y]) => obstacles.every(([px, py]) => Math.abs(py - y) > 15 || Math.abs(px - x) > half + 6));
    const spot = clear ?? (minor ? undefined : spots[0]);
    if (!spot) continue;
    const [x, y] = spot;
    placed.push({ x, y, half });
    pen.fillStyle = `${panel.color("paper")}cc`;
    pen.beginPath();
    pen.roundRect(x - half, y - 9, 2 * half, 17, 4);
    pen.fill();
    pen.fillStyle = panel.color(color);
    pen.fillText(text, x, y);
  }
}

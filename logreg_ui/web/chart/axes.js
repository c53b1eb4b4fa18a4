// What surrounds a plot: its title, key, axes and grid.

import { fitted } from "./labels.js";
import { clamp } from "./numbers.js";
import { shadeOf } from "./plane.js";
import { stamp } from "./points.js";
import { ticksOf } from "./scales.js";

/** @import { Panel } from "./panel.js" */

const ROW = 22;
const WIDEST_TICK = 110;

/** @type {(pen: CanvasRenderingContext2D, panel: Panel, item: Wire.KeyItem, x: number, y: number, width: number) => void} */
function paintSwatch(pen, panel, item, x, y, width) {
  if (item.shape) return stamp(panel, item.shape, item.color, 5.5, item.hollow)(pen, x + width / 2, y);
  const [on, off] = item.dash ?? [1, 0];
  for (let i = 0; i < width; i++) {
    pen.fillStyle = item.ramp ? shadeOf(panel, i / (width - 1)) : panel.color(item.color);
    if (item.ramp) pen.fillRect(x + i, y - 6, 1, 12);
    else if (i % (on + off) < on) pen.fillRect(x + i, y - 1, 1, 3);
  }
}

/**
 * Paints the title and key in rows across the top, and returns the height they took.
 * @type {(pen: CanvasRenderingContext2D, panel: Panel) => number}
 */
function paintHeader(pen, panel) {
  const { title, key, note } = panel.spec;
  let [x, y] = [0, ROW / 2];
  pen.textAlign = "left";
  pen.fillStyle = panel.color("ink");
  if (title) {
    pen.font = panel.font(15, 700);
    pen.fillText(fitted(pen, title, panel.width), x, y);
    x += pen.measureText(title).width + 18;
  }
  pen.font = panel.font(14);
  for (const item of key) {
    const label = fitted(pen, item.label, Math.max(panel.width / 2 - 30, 130));
    const swatch = item.ramp ? 56 : item.shape ? 16 : 20;
    const width = swatch + 4 + pen.measureText(label).width;
    if (x > 0 && x + width > panel.width) [x, y] = [0, y + ROW];
    paintSwatch(pen, panel, item, x, y, swatch);
    pen.fillStyle = panel.color("ink");
    pen.fillText(label, x + swatch + 4, y);
    x += width + 14;
  }
  if (note) {
    if (x > 0 && x + pen.measureText(note).width > panel.width) [x, y] = [0, y + ROW];
    pen.fillStyle = panel.color("muted");
    pen.fillText(fitted(pen, note, panel.width), x, y);
  }
  return title || key.length || note ? y + ROW / 2 + 6 : 8;
}

/**
 * Paints everything around the plot, and sets `panel.box` to the room that is left.
 * @type {(pen: CanvasRenderingContext2D, panel: Panel) => void}
 */
export function paintAxes(pen, panel) {
  pen.textBaseline = "middle";
  const top = paintHeader(pen, panel);
  const [right, bottom] = [panel.width - 10, Math.max(panel.height - 46, top + 1)];
  pen.font = panel.font(14);
  const heights = ticksOf(panel.y, clamp((bottom - top) / 36, 4, 7));
  const widest = Math.max(...heights.map(([, text]) => pen.measureText(text).width), 8);
  // While zoomed the margin only grows, so that the plot does not shake under the hand.
  const left = Math.max(Math.ceil(Math.min(widest, WIDEST_TICK)) + 32, panel.isZoomed ? panel.box.left : 0);
  panel.box = { left, top, right, bottom, width: Math.max(right - left, 1), height: bottom - top };

  /** @type {(x: number, y: number, width: number, height: number) => void} */
  const rule = (...rectangle) => {
    pen.globalAlpha = 0.09;
    pen.fillRect(...rectangle);
    pen.globalAlpha = 0.8;
  };
  pen.fillStyle = panel.color("ink");
  pen.textAlign = "right";
  for (const [value, text] of heights) {
    rule(left, Math.round(panel.py(value)), right - left, 1);
    pen.fillText(fitted(pen, text, WIDEST_TICK), left - 6, panel.py(value));
  }
  pen.textAlign = "center";
  let taken = -Infinity;
  const places = ticksOf(panel.x, clamp((right - left) / 50, 5, 7));
  for (const [value, whole] of places) {
    rule(Math.round(panel.px(value)), top, 1, bottom - top);
    const text = panel.x.ticks ? fitted(pen, whole, Math.max((right - left) / places.length - 10, Math.min((right - left) / 7, WIDEST_TICK))) : whole;
    const half = pen.measureText(text).width / 2;
    const at = Math.min(panel.px(value), panel.width - half);
    if (at - half < taken + 8) continue;
    pen.fillText(text, at, bottom + 14);
    taken = at + half;
  }
  pen.globalAlpha = 0.35;
  pen.fillRect(left, bottom, right - left, 1);
  pen.fillRect(left, top, 1, bottom - top);

  pen.globalAlpha = 1;
  pen.font = panel.font(15, 600);
  pen.fillText(fitted(pen, panel.x.label, right - left), (left + right) / 2, bottom + 35);
  pen.save();
  pen.translate(10, (top + bottom) / 2);
  pen.rotate(-Math.PI / 2);
  pen.fillText(fitted(pen, panel.y.label, bottom - top + 30), 0, 0);
  pen.restore();
}

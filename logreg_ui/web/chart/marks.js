// One painter for each kind of mark in figures/marks.py. Python makes the still marks, and a
// scene the moving ones.

import { logit, scoreAlong, sigmoid } from "./model.js";
import { boundaryLines, raster, shade } from "./plane.js";
import { classColor, points, rings } from "./points.js";
import { valueAt } from "./scales.js";

/** @import { Panel } from "./panel.js" */
/** @typedef {CanvasRenderingContext2D} Pen */

/** @type {(pen: Pen, style: Wire.Style, width?: number) => void} */
function stroke(pen, style, width = 2.5) {
  pen.lineWidth = style.width ?? width;
  pen.setLineDash(style.dash ?? []);
  pen.stroke();
}

/** @type {(pen: Pen, panel: Panel, xs: ArrayLike<number>, ys: ArrayLike<number>) => void} */
function trace(pen, panel, xs, ys) {
  for (let i = 0; i < xs.length; i++) pen.lineTo(panel.px(xs[i]), panel.py(ys[i]));
}

/** @type {(pen: Pen, panel: Panel, style: Wire.Style, scoreAt: (x: number) => number) => void} */
function curve(pen, panel, style, scoreAt) {
  const { left, right, width } = panel.box;
  /** @param {number} x */
  const height = (x) => panel.py(sigmoid(scoreAt(panel.dataX(x))));
  for (let x = left; x < right + 2; x += 2) pen.lineTo(x, height(x));
  stroke(pen, style, 3);
  const at = left + width * (style.along ?? 0.85);
  panel.label(style, at, height(at));
}

/**
 * How far along the chart a curve comes nearest to `p`. Curves run together at 0 and 1, so each
 * is named at a height of its own between them.
 * @type {(panel: Panel, scoreAt: (x: number) => number, p: number) => number}
 */
function whereCurveMeets(panel, scoreAt, p) {
  const places = Array.from({ length: 91 }, (_, i) => 0.05 + i / 100);
  const gaps = places.map((along) => Math.abs(sigmoid(scoreAt(valueAt(panel.x, along))) - p));
  return places[gaps.indexOf(Math.min(...gaps))];
}

/** @type {(pen: Pen, panel: Panel, style: Wire.Style, scores: Float64Array) => void} */
function levels(pen, panel, style, scores) {
  scores.forEach((z, level) => {
    pen.moveTo(panel.px(level - 0.32), panel.py(sigmoid(z)));
    pen.lineTo(panel.px(level + 0.32), panel.py(sigmoid(z)));
  });
  stroke(pen, style, 3);
  const level = Math.floor(scores.length * Math.min(style.along ?? 0.85, 0.99));
  panel.label(style, panel.px(level), panel.py(sigmoid(scores[level])));
}

/** @type {(pen: Pen, panel: Panel, mark: Wire.Model) => void} */
function boundary(pen, panel, mark) {
  const lines = boundaryLines(panel, mark.coefficients[0], logit(mark.threshold ?? 0.5), mark.basis);
  for (const line of lines) line.forEach(([x, y], i) => (i ? pen.lineTo(x, y) : pen.moveTo(x, y)));
  stroke(pen, mark, 3);
  if (!lines.length) return;
  const along = (lines[0].length - 1) * Math.min(mark.along ?? 0.85, 0.999);
  const [from, to] = lines[0].slice(Math.floor(along));
  panel.label(mark, from[0] + (along % 1) * (to[0] - from[0]), from[1] + (along % 1) * (to[1] - from[1]));
}

/** @type {{[Kind in Wire.Mark["kind"]]: (pen: Pen, panel: Panel, mark: Extract<Wire.Mark, {kind: Kind}>) => void}} */
const PAINTERS = {
  points,
  rings,
  shade,

  line(pen, panel, mark) {
    trace(pen, panel, mark.x, mark.y);
    stroke(pen, mark);
    const at = Math.round((mark.x.length - 1) * (mark.along ?? 1));
    panel.label(mark, panel.px(mark.x[at]), panel.py(mark.y[at]));
  },

  band(pen, panel, mark) {
    trace(pen, panel, mark.x, mark.high);
    trace(pen, panel, mark.x.toReversed(), mark.low.toReversed());
    stroke(pen, mark);
    pen.globalAlpha *= 0.45;
    pen.fill();
    const at = Math.round((mark.x.length - 1) * (mark.along ?? 1));
    panel.label(mark, panel.px(mark.x[at]), panel.py(mark.high[at]));
  },

  // Rectangles, because a thousand must fit in one frame.
  stems(pen, panel, mark) {
    const width = mark.width ?? (mark.x.length > 100 ? 1 : 2);
    mark.x.forEach((x, i) => {
      const top = Math.round(panel.py(mark.to[i]));
      if (mark.classes) pen.fillStyle = panel.color(classColor(mark.classes[i]));
      pen.fillRect(Math.round(panel.px(x) - width / 2), top, width, Math.round(panel.py(mark.y[i])) - top);
    });
  },

  rects(pen, panel, mark) {
    mark.left.forEach((left, i) => {
      const [x, y] = [panel.px(left), panel.py(mark.top[i])];
      pen.fillRect(x, y, panel.px(mark.right[i]) - x, panel.py(mark.bottom[i]) - y);
    });
    panel.label(mark, panel.px((mark.left[0] + mark.right[0]) / 2), panel.py(mark.top[0]));
  },

  heat(pen, panel, { x, y, depth, color = "model" }) {
    const [columns, rows] = [depth[0].length, depth.length];
    const picture = raster(panel, columns, rows, [color, color], (node) => depth[rows - 1 - Math.floor(node / columns)][node % columns]);
    const [left, right, bottom, top] = [panel.px(x[0]), panel.px(x[x.length - 1]), panel.py(y[0]), panel.py(y[y.length - 1])];
    pen.drawImage(picture, 0.5, 0.5, columns - 1, rows - 1, left, top, right - left, bottom - top);
  },

  curve: (pen, panel, mark) => curve(pen, panel, mark, (x) => mark.a * x + mark.b),

  // A model with a colour of its own is a second one, so its groups' curves go unnamed.
  model(pen, panel, mark) {
    const { kind, groups } = panel.slice;
    const basis = mark.basis ?? panel.slice.basis;
    if (kind === "plane") return boundary(pen, panel, mark);
    mark.coefficients.forEach((coefficients, i) => {
      const isNamed = groups.length && (mark.color ?? "model") === "model";
      const turn = (i + 0.5) / groups.length;
      const along = basis.levels ? turn : whereCurveMeets(panel, scoreAlong(basis, coefficients), 0.85 - 0.7 * turn);
      const style = isNamed ? { ...mark, label: groups[i][0], color: groups[i][1], along, dy: basis.levels ? -16 : 0 } : { ...mark, label: i ? "" : mark.label };
      pen.beginPath();
      pen.strokeStyle = panel.color(style.color);
      if (basis.levels) levels(pen, panel, style, coefficients);
      else curve(pen, panel, style, scoreAlong(basis, coefficients));
    });
  },

  arrow(pen, panel, mark) {
    const [x, y] = [panel.px(mark.x), panel.py(mark.y)];
    const [across, up] = [panel.spec.x.range, panel.spec.y.range];
    const angle = Math.atan2(Math.sin(mark.angle) * (panel.py(up[1]) - panel.py(up[0])), Math.cos(mark.angle) * (panel.px(across[1]) - panel.px(across[0])));
    const [tipX, tipY] = [x + 38 * Math.cos(angle), y + 38 * Math.sin(angle)];
    for (const [turn, length] of [[0, 38], [0.5, 10], [-0.5, 10]]) {
      pen.moveTo(tipX, tipY);
      pen.lineTo(tipX - length * Math.cos(angle + turn), tipY - length * Math.sin(angle + turn));
    }
    stroke(pen, mark, 2);
    panel.label(mark, tipX, tipY);
  },

  veil(pen, panel, mark) {
    const x = Math.max(panel.px(mark.x), panel.box.left);
    pen.globalAlpha = 0.45;
    pen.fillStyle = panel.color("paper");
    pen.fillRect(x, panel.box.top, Math.max(panel.box.right - x, 0), panel.box.height);
  },

  label: (_pen, panel, mark) => panel.label(mark, panel.px(mark.x), panel.py(mark.y)),

  note(_pen, panel, mark) {
    const { left, top, width, height } = panel.box;
    panel.label({ color: "ink", ...mark }, left + width * (mark.across ?? 0.5), top + 28 + height * (mark.down ?? 0));
  },
};

/** @type {(pen: Pen, panel: Panel, marks: Wire.Mark[]) => void} */
export function paintMarks(pen, panel, marks) {
  pen.save();
  pen.beginPath();
  pen.rect(panel.box.left, panel.box.top, panel.box.width, panel.box.height);
  pen.clip();
  pen.lineJoin = "round";
  for (const mark of marks) {
    pen.strokeStyle = pen.fillStyle = panel.color(mark.color);
    pen.globalAlpha = mark.alpha ?? 1;
    pen.beginPath();
    PAINTERS[mark.kind](pen, panel, /** @type {never} */ (mark));
  }
  pen.restore();
}

// One painter for each kind of mark. Marks are plain objects in the data's units, made either
// in Python (the still ones) or by a scene (the moving ones).

import { clamp } from "./dom.js";
import { logit, score, sigmoid } from "./model.js";

const TURN = 2 * Math.PI;
const DEEPEST_SHADE = 0.3;
// Beyond this z the sigmoid is flat to the eye.
const FLAT = 8;
const FEW_POINTS = 200;

/** @typedef {import("./panel.js").Panel} Panel */

function stroke(pen, mark) {
  pen.lineWidth = mark.width ?? 2.5;
  pen.setLineDash(mark.dash ?? []);
  pen.stroke();
}

function trace(pen, panel, xs, ys) {
  for (let i = 0; i < xs.length; i++) pen.lineTo(panel.px(xs[i]), panel.py(ys[i]));
}

const polygon = (corners) => (pen, x, y, size) => {
  corners.forEach(([dx, dy], i) => pen[i ? "lineTo" : "moveTo"](x + dx * size, y + dy * size));
  pen.closePath();
};

export const SHAPES = {
  circle: (pen, x, y, size) => pen.arc(x, y, size, 0, TURN),
  triangle: polygon([[0, -1.25], [1.15, 0.85], [-1.15, 0.85]]),
  diamond: polygon([[0, -1.3], [1.3, 0], [0, 1.3], [-1.3, 0]]),
  star: polygon(
    Array.from({ length: 10 }, (_, i) => {
      const reach = i % 2 ? 0.6 : 1.4;
      return [reach * Math.sin((i * TURN) / 10), -reach * Math.cos((i * TURN) / 10)];
    }),
  ),
};
export const CLASS_SHAPES = ["triangle", "circle"];

/** The shade for a probability: clear at one half, deepening towards either class. */
export function shadeOf(panel, p) {
  const opacity = Math.round(255 * DEEPEST_SHADE * Math.abs(2 * p - 1));
  return panel.color(p < 0.5 ? "class0" : "class1") + opacity.toString(16).padStart(2, "0");
}

function corners(panel, parameters) {
  const [x, y] = [panel.spec.x.range, panel.spec.y.range];
  const places = [[x[0], y[0]], [x[1], y[0]], [x[1], y[1]], [x[0], y[1]]];
  return places.map(([u, v]) => ({ x: panel.px(u), y: panel.py(v), z: score(parameters, u, v) }));
}

/** Where the line z = level meets the chart's edges, in pixels: two places, or none. */
export function crossings(panel, parameters, level) {
  return corners(panel, parameters).flatMap((from, i, all) => {
    const to = all[(i + 1) % 4];
    if (from.z >= level === to.z >= level) return [];
    const share = (level - from.z) / (to.z - from.z);
    return [{ x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y) }];
  });
}

/** @type {Object<string, (pen: CanvasRenderingContext2D, panel: Panel, mark: any) => void>} */
export const PAINTERS = {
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
    panel.label(mark, panel.px(mark.x.at(-1)), panel.py(mark.high.at(-1)));
  },

  points(pen, panel, mark) {
    const size = mark.size ?? panel.pointSize;
    const places = Array.from(mark.x, (x, i) => [panel.px(x), panel.py(mark.y[i])]);
    const isFew = mark.classes && places.length <= FEW_POINTS;
    const taken = new Set(isFew ? places.map((place, i) => `${place} ${mark.classes[i]}`) : []);
    if (isFew) panel.obstacles = places;
    places.forEach(([x, y], i) => {
      if (!mark.classes) return panel.stamp(pen, mark.shape ?? "circle", mark.color, size, x, y, mark.hollow);
      const label = mark.classes[i];
      // Where both classes share a place they stand side by side, or one would hide the other.
      const aside = isFew && taken.has(`${[x, y]} ${1 - label}`) ? (label - 0.5) * 1.5 * size : 0;
      panel.stamp(pen, CLASS_SHAPES[label], `class${label}`, size, x + aside, y);
    });
    if (mark.label) panel.label({ ...mark, owner: places[0] }, ...places[0]);
  },

  /** Upright strokes from `y` to `to`. Rectangles, because a thousand must fit in one frame. */
  stems(pen, panel, mark) {
    const width = mark.width ?? (mark.x.length > 100 ? 1 : 2);
    for (let i = 0; i < mark.x.length; i++) {
      const top = Math.round(panel.py(mark.to[i]));
      if (mark.classes) pen.fillStyle = panel.color(`class${mark.classes[i]}`);
      pen.fillRect(Math.round(panel.px(mark.x[i]) - width / 2), top, width, Math.round(panel.py(mark.y[i])) - top);
    }
  },

  /** The model: its curve for one input, its boundary for two. */
  model(pen, panel, mark) {
    (mark.parameters.length === 2 ? PAINTERS.curve : PAINTERS.boundary)(pen, panel, mark);
  },

  curve(pen, panel, mark) {
    const { left, right } = panel.box;
    const height = (x) => panel.py(sigmoid(score(mark.parameters, panel.dataX(x))));
    for (let x = left; x < right + 2; x += 2) pen.lineTo(x, height(x));
    stroke(pen, { width: 3, ...mark });
    const at = left + (right - left) * (mark.along ?? 0.85);
    panel.label(mark, at, height(at));
  },

  boundary(pen, panel, mark) {
    const [from, to] = crossings(panel, mark.parameters, logit(mark.threshold ?? 0.5));
    if (!to) return;
    pen.moveTo(from.x, from.y);
    pen.lineTo(to.x, to.y);
    stroke(pen, { width: 3, ...mark });
    const along = mark.along ?? 0.85;
    panel.label(mark, from.x + along * (to.x - from.x), from.y + along * (to.y - from.y));
  },

  /** z is linear across the chart, so one linear gradient paints the probability exactly. */
  shade(pen, panel, mark) {
    const { left, top, width, height } = panel.box;
    const all = corners(panel, mark.parameters);
    const [across, down] = [(all[1].z - all[0].z) / width, (all[0].z - all[3].z) / height];
    const low = clamp(Math.min(...all.map(({ z }) => z)), -FLAT, FLAT);
    const high = clamp(Math.max(...all.map(({ z }) => z)), -FLAT, FLAT);
    const steepness = Math.hypot(across, down);
    if (!Number.isFinite(steepness + low)) return;
    if (high - low < 1e-3) {
      pen.fillStyle = shadeOf(panel, sigmoid(low));
    } else {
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
  },

  /** A fixed-length arrow. `angle` is measured as if the chart were square. */
  arrow(pen, panel, mark) {
    const [x, y] = [panel.px(mark.x), panel.py(mark.y)];
    const angle = Math.atan2(-Math.sin(mark.angle) * panel.box.height, Math.cos(mark.angle) * panel.box.width);
    const [tipX, tipY] = [x + 38 * Math.cos(angle), y + 38 * Math.sin(angle)];
    for (const [turn, length] of [[0, 38], [0.5, 10], [-0.5, 10]]) {
      pen.moveTo(tipX, tipY);
      pen.lineTo(tipX - length * Math.cos(angle + turn), tipY - length * Math.sin(angle + turn));
    }
    stroke(pen, { width: 2 });
    panel.label(mark, tipX, tipY);
  },

  /** Fades what lies to the right of `x`: the part of a run still to be played. */
  veil(pen, panel, mark) {
    const x = panel.px(mark.x);
    pen.globalAlpha = 0.45;
    pen.fillStyle = panel.color("paper");
    pen.fillRect(x, panel.box.top, panel.box.right - x, panel.box.height);
  },

  label(_pen, panel, mark) {
    panel.label(mark, panel.px(mark.x), panel.py(mark.y));
  },

  /** Words alone, at the top unless placed, for when there is nothing to point at. */
  note(_pen, panel, mark) {
    const { left, top, width, height } = panel.box;
    panel.label({ color: "ink", ...mark }, left + width * (mark.across ?? 0.5), top + 28 + height * (mark.down ?? 0));
  },
};

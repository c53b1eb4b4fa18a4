// What a run puts on the descent's three panels.

import { fill } from "../chart/dom.js";
import { count } from "../chart/numbers.js";
import { boundaryLines } from "../chart/plane.js";

/** @import { Panel } from "../chart/panel.js" */
/** @typedef {{color: Wire.Color, dash?: number[], alpha?: number, isSwept?: boolean}} Look A swept run holds few of its epochs. */

/** @type {Wire.Color[]} */
const WEIGHT_COLORS = ["model", "pin0", "pin1", "pin2", "class0", "best", "class1"];
const MOST_WEIGHTS_NAMED = 7;

/** @type {(trail: Wire.Trail, look: Look, words: Record<string, string>) => Wire.Mark[]} */
export function lossMarks({ epochs, low, high, held_out }, look, words) {
  // Dashes over a bouncing band would only be noise.
  const isLine = high.every((value, i) => !i || value <= low[i - 1]);
  /** @type {Wire.Mark[]} */
  const marks = [isLine ? { kind: "line", x: epochs, y: low, ...look } : { kind: "band", x: epochs, low, high, ...look, dash: [], width: 2 }];
  if (!held_out || look.color !== "model") return marks;
  const lowest = held_out.indexOf(Math.min(...held_out));
  const label = look.isSwept ? "" : fill(words.lowest, { epoch: count(epochs[lowest]) });
  marks.push({ kind: "line", x: epochs, y: held_out, color: "mistake", dash: [5, 4], width: 2 });
  marks.push({ kind: "points", x: [epochs[lowest]], y: [held_out[lowest]], shape: "diamond", color: "mistake", size: 6, label, dy: 18 });
  return marks;
}

/** @type {(trail: Wire.Trail, look: Look) => Wire.Mark[]} */
export const pathMarks = ({ path: [x, y] }, { color }) => [{ kind: "line", x, y, color, width: 1.5, alpha: 0.75 }];

/**
 * A line for each weight. Those that end largest are named; pointing at its end names any.
 * @type {(trail: Wire.Trail, names: string[]) => Wire.Mark[]}
 */
export function weightMarks({ path, path_epochs: x }, names) {
  const ends = path.map((values) => values[values.length - 1]);
  const bySize = ends.map((_, i) => i).sort((a, b) => Math.abs(ends[b]) - Math.abs(ends[a]));
  const isFew = names.length <= MOST_WEIGHTS_NAMED;
  /** @type {Wire.Mark[]} */
  const lines = path.map((y, i) => {
    const place = isFew ? i : bySize.indexOf(i);
    if (place >= MOST_WEIGHTS_NAMED) return { kind: "line", x, y, color: "muted", width: 1, alpha: 0.6 };
    return { kind: "line", x, y, color: WEIGHT_COLORS[place], width: 2, label: names[i], minor: !isFew, side: -1, dy: -11 };
  });
  return [...lines, { kind: "points", x: ends.map(() => x[x.length - 1]), y: ends, color: "muted", size: 2.5, tips: names }];
}

/** @type {(panel: Panel, coefficients: Float64Array[], words: Record<string, string>) => Wire.Mark} */
export const endingMark = (panel, coefficients, words) => ({
  kind: "model", coefficients, color: panel.slice.groups.length ? "muted" : "model", alpha: 0.3, label: words.ending, along: 0.7,
});

/**
 * The current model, with a word on its boundary if none can be seen.
 * @type {(panel: Panel, coefficients: Float64Array[], words: Record<string, string>) => Wire.Mark[]}
 */
export function modelMarks(panel, coefficients, words) {
  /** @type {Wire.Mark[]} */
  const marks = [{ kind: "model", coefficients }];
  if (panel.slice.kind !== "plane") return marks;
  const [own] = coefficients;
  marks.push({ kind: "shade", coefficients: own });
  if (own.subarray(0, -1).every((value) => value === 0)) marks.push({ kind: "note", label: words.no_boundary });
  // Tracing a curved boundary a second time would cost a frame.
  else if (own.length <= 3 && panel.visible && !boundaryLines(panel, own, 0).length) marks.push({ kind: "note", label: words.off_chart });
  return marks;
}

/** @type {(panel: Panel, states: Wire.DescentStates, index: number, words: Record<string, string>) => Wire.Mark[]} */
export function downhillMarks({ spec }, { runs: [{ place }], downhill }, index, words) {
  const [across, up] = [spec.x, spec.y].map(({ range }, k) => downhill[k][index] / (range[1] - range[0]));
  if (!across && !up) return [];
  return [{ kind: "arrow", x: place[0][index], y: place[1][index], angle: Math.atan2(up, across), color: "ink", label: words.downhill }];
}

/**
 * Part of the way through an epoch: the batch that is pulling, and how far the model has followed.
 * @param {Panel} panel
 * @param {Wire.BatchStates} epoch
 * @param {number} progress
 */
export function midEpoch(panel, { rows, coefficients, place }, progress) {
  const step = Math.min(Math.floor(progress * rows.length), rows.length - 1);
  // The rows are ringed first, and then the model moves.
  const share = Math.min(Math.max((progress * rows.length - step - 0.25) / 0.6, 0), 1);
  /** @type {(from: number, to: number) => number} */
  const between = (from, to) => from * (1 - share) + to * share;
  const drawn = /** @type {Wire.Points} */ (panel.spec.marks.find((mark) => "classes" in mark));
  /** @type {Wire.Mark} */
  const rings = {
    kind: "points", x: rows[step].map((row) => drawn.x[row]), y: rows[step].map((row) => drawn.y[row]),
    hollow: true, color: "ink", size: Math.round(1.9 * panel.pointSize),
  };
  return {
    step, rings,
    coefficients: coefficients[step].map((curve, i) => curve.map((from, j) => between(from, coefficients[step + 1][i][j]))),
    path: place.map((values) => [...values.subarray(0, step + 1), between(values[step], values[step + 1])]),
  };
}

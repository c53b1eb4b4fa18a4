// One threshold moves three things: the histogram's cut, the point on the curve, and the matrix.

import { element, readouts, write } from "../chart/dom.js";
import { count, fixed, percent } from "../chart/numbers.js";
import { FN, FP, SCORES, TN, TP, confusionMatrix, fractionOf, percentOf, thresholdSlider } from "./threshold.js";

const CELL_NAMES = ["true_positive", "false_positive", "false_negative", "true_negative"];
const SCORE_NAMES = ["accuracy", "baseline", "auc", "f1", "precision", "recall", "specificity"];
const GAP = 0.003;

/**
 * @param {import("../chart/stage.js").Stage<Wire.EvaluateFigure>} stage
 * @returns {import("../chart/stage.js").Scene}
 */
export default function evaluate(stage) {
  const { words } = stage.figure;
  const [histogram, curve] = stage.panels;
  let pointed = "";

  const threshold = thresholdSlider(stage);
  const matrix = confusionMatrix(stage);
  matrix.cells.forEach((cell, i) => (cell.dataset.name = words[CELL_NAMES[i]]));
  const scores = readouts(SCORE_NAMES.map((name) => words[name]));
  scores.pairs.forEach((pair, i) => {
    Object.assign(pair, { tabIndex: 0, ariaDescription: words[`${SCORE_NAMES[i]}_is`] });
    pair.onpointerenter = pair.onfocus = () => ((pointed = SCORE_NAMES[i]), stage.redraw());
    pair.onblur = () => ((pointed = ""), stage.redraw());
    pair.onpointerleave = ({ pointerType }) => pointerType === "mouse" && ((pointed = ""), stage.redraw());
  });
  const source = element("p.caption");
  const sentence = element("p.sentence");
  stage.add("scores", ...(stage.shows("matrix") ? [] : [source]), scores.node, sentence);

  /** The cells above and below the line of the score that is pointed at. */
  const litCells = () => (pointed === "baseline" ? [stage.figure.commonest ? [TP, FN] : [TN, FP], SCORES.accuracy[1]] : SCORES[pointed]);

  /** @param {Float64Array} counts */
  function showScores(counts) {
    const { baseline_right, auc, cut } = stage.figure;
    const [right, rows] = fractionOf("accuracy", counts);
    const [twiceFound, all] = fractionOf("f1", counts);
    /** @type {Record<string, string>} */
    const special = { baseline: percent(baseline_right, rows), auc: fixed(auc ?? NaN), f1: fixed(twiceFound / all) };
    scores.set(SCORE_NAMES.map((name) => special[name] ?? percentOf(name, counts)));
    write(source, cut.source);
    const isNoBetter = right <= baseline_right;
    write(sentence, pointed ? words[`${pointed}_is`] : isNoBetter ? words.no_better : words.point);
    sentence.classList.toggle("lx-warned", isNoBetter && !pointed);
    const [above, below] = litCells() ?? [[], []];
    matrix.set(counts);
    matrix.cells.forEach((cell, i) => (cell.dataset.lit = above.includes(i) ? "part" : below.includes(i) ? "whole" : below.length ? "not" : ""));
  }

  /**
   * The bars of one cell of the matrix. A bar that the threshold cuts is stacked from two cells.
   * @param {number} cell
   * @returns {Wire.Mark[]}
   */
  function bars(cell) {
    const { cut, stops_in_bar } = stage.figure;
    const [isOne, isCalledOne] = [cell === TP || cell === FN, cell === TP || cell === FP];
    const total = isOne ? cut.counts[0][TP] + cut.counts[0][FN] : cut.counts[0][FP] + cut.counts[0][TN];
    // The share of the class whose p reaches each edge, from 0 to 1; downward for class 0.
    const reached = [total, ...cut.counts.map((counts) => counts[isOne ? TP : FP]), 0].map((rows) => ((isOne ? 1 : -1) * rows) / (total || 1));
    const steps = reached.length - 1;
    const starts = Array.from({ length: steps / stops_in_bar }, (_, bar) => bar * stops_in_bar);
    const whole = starts.map((start) => reached[start] - reached[start + stops_in_bar]);
    const called = starts.map((start) => reached[Math.min(Math.max(threshold.stop() + 1, start), start + stops_in_bar)] - reached[start + stops_in_bar]);
    const isDimmed = litCells()?.[1].includes(cell) === false;
    const color = isOne ? "class1" : "class0";
    return [
      {
        kind: "rects", color, alpha: (isOne === isCalledOne ? 0.9 : 0.4) / (isDimmed ? 5 : 1),
        left: starts.map((start) => start / steps + GAP), right: starts.map((start) => (start + stops_in_bar) / steps - GAP),
        bottom: isCalledOne ? starts.map(() => 0) : called, top: isCalledOne ? called : whole,
      },
      {
        kind: "label", color: isOne === isCalledOne ? color : "mistake", label: `${words[CELL_NAMES[cell]]} ${count(threshold.counts()[cell])}`,
        x: histogram.x.range[Number(isCalledOne)], y: histogram.y.range[Number(isOne)], dy: 0,
      },
    ];
  }

  /**
   * A threshold, as a line on the histogram and a point on the curve.
   * @param {number} stop
   * @param {Wire.Style} line
   * @param {Partial<Wire.Points>} point
   * @returns {Wire.Mark[][]}
   */
  function place(stop, line, point) {
    const { cut, is_roc } = stage.figure;
    const [recall, precision, specificity] = ["recall", "precision", "specificity"].map((name) => fractionOf(name, cut.counts[stop])).map(([part, whole]) => part / whole);
    const [x, y] = is_roc ? [1 - specificity, recall] : [recall, precision];
    const [at, [low, high]] = [cut.thresholds[stop], histogram.y.range];
    return [
      [{ kind: "line", x: [at, at, at], y: [low, 0.25 * low + 0.75 * high, high], along: 0.5, ...line }],
      Number.isFinite(x + y) ? [{ kind: "points", x: [x], y: [y], ...point }] : [],
    ];
  }

  /** @returns {Wire.Mark[]} */
  function area() {
    const line = curve.spec.marks[1];
    if (pointed !== "auc" || !stage.figure.is_roc || line?.kind !== "line") return [];
    return [{ kind: "band", x: line.x, high: line.y, low: line.y.map(() => 0), alpha: 0.5, width: 0.1 }];
  }

  function marks() {
    const { cheapest } = stage.figure;
    showScores(threshold.counts());
    const best = cheapest === null ? [[], []] : place(cheapest, { color: "best", dash: [7, 5], width: 2, label: words.cheapest }, { color: "best", shape: "star", size: 9, label: words.cheapest, dy: 22 });
    const now = place(threshold.stop(), { color: "ink", width: 2 }, { color: "ink", size: 7, label: threshold.value().toFixed(2), dy: 20 });
    return [[...[TP, FP, FN, TN].flatMap(bars), ...best[0], ...now[0]], [...area(), ...best[1], ...now[1]]];
  }

  return { update: threshold.update, marks, caption: threshold.caption };
}

// The threshold's slider and what it counts. Boundary and Evaluate build on these, and beside
// the 3-D surface they are a scene by themselves.

import { element, grid, readouts, sweepSlider, term, write } from "../chart/dom.js";
import { count, percent } from "../chart/numbers.js";

/** @typedef {import("../chart/stage.js").Stage<Wire.ThresholdFigure>} Stage */

// The matrix's cells, by their places in a row of counts.
export const [TP, FP, FN, TN] = [0, 1, 2, 3];

/**
 * Each score is the sum of some cells over the sum of others.
 * @type {Record<string, [number[], number[]]>}
 */
export const SCORES = {
  accuracy: [[TP, TN], [TP, FP, FN, TN]],
  precision: [[TP], [TP, FP]],
  recall: [[TP], [TP, FN]],
  specificity: [[TN], [TN, FP]],
  f1: [[TP, TP], [TP, TP, FP, FN]],
};

/** @type {(name: string, counts: Float64Array) => number[]} */
export const fractionOf = (name, counts) => SCORES[name].map((cells) => cells.reduce((sum, cell) => sum + counts[cell], 0));

/** @type {(name: string, counts: Float64Array) => string} */
export function percentOf(name, counts) {
  const [part, whole] = fractionOf(name, counts);
  return percent(part, whole);
}

/** @param {Pick<Stage, "figure" | "add" | "redraw" | "send">} stage */
export function thresholdSlider(stage) {
  let stop = stage.figure.cut.stop;
  const value = () => stage.figure.cut.thresholds[stop];
  const slider = sweepSlider(
    stage.figure.words.threshold,
    (threshold) => threshold.toFixed(2),
    (index) => ((stop = index), stage.redraw()),
    () => stage.send("look", { threshold: value() }),
  );
  stage.add("threshold", slider.node);
  return {
    value,
    stop: () => stop,
    counts: () => stage.figure.cut.counts[stop],
    caption: () => `${stage.figure.words.threshold} ${value().toFixed(2)} · ${stage.figure.cut.source}`,
    /** @param {boolean} settled */
    update(settled) {
      if (settled) stop = stage.figure.cut.stop;
      slider.set(stage.figure.cut.thresholds, stop);
    },
  };
}

/** @param {Pick<Stage, "figure" | "add">} stage */
export function confusionMatrix(stage) {
  const { words } = stage.figure;
  const table = grid("", [words.predicted1, words.predicted0], [words.really1, words.really0]);
  const [[tp, fn], [fp, tn]] = table.cells;
  const cells = [tp, fp, fn, tn];
  cells.forEach((cell) => cell.classList.add("lx-tally"));
  const source = element("span");
  stage.add("matrix", element("div", {}, element("p.caption", {}, term(words.matrix, words.matrix_is), " · ", source), table.node));
  return {
    cells,
    /** @param {Float64Array} counts */
    set(counts) {
      write(source, stage.figure.cut.source);
      cells.forEach((cell, i) => write(cell, count(counts[i])));
      for (const i of [FP, FN]) cells[i].classList.toggle("lx-miss", counts[i] > 0);
    },
  };
}

/**
 * The matrix, and the three scores that a first course reads off it.
 * @param {Pick<Stage, "figure" | "add">} stage
 * @returns {(counts: Float64Array) => void}
 */
export function tally(stage) {
  const { words } = stage.figure;
  const names = ["accuracy", "precision", "recall"];
  const matrix = confusionMatrix(stage);
  const scores = readouts(names.map((name) => term(words[name], words[`${name}_is`])));
  stage.add("scores", scores.node);
  return (counts) => (matrix.set(counts), scores.set(names.map((name) => percentOf(name, counts))));
}

/**
 * @param {Stage} stage
 * @returns {import("../chart/stage.js").Scene}
 */
export default function threshold(stage) {
  const slider = thresholdSlider(stage);
  const show = tally(stage);
  return { update: slider.update, marks: () => (show(slider.counts()), []) };
}

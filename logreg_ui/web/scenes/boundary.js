// The model, a threshold to move, and a new student to drag around.

import { element, fill, term, write } from "../chart/dom.js";
import { logit, predict, score, sigmoid } from "../chart/model.js";
import { linear, number, steady } from "../chart/numbers.js";
import { boundaryLines } from "../chart/plane.js";
import { snapped } from "../chart/scales.js";
import { tally, thresholdSlider } from "./threshold.js";

/**
 * @param {import("../chart/stage.js").Stage<Wire.BoundaryFigure>} stage
 * @returns {import("../chart/stage.js").Scene}
 */
export default function boundary(stage) {
  const { words, lists } = stage.figure;
  const [panel] = stage.panels;
  const isPlane = () => panel.slice.kind === "plane";
  const isFlat = () => stage.figure.parameters.slice(0, -1).every((weight) => weight === 0);
  let { probe } = stage.figure;

  const threshold = thresholdSlider(stage);
  const equation = element("p.equation");
  if (lists.terms.length) stage.add("equation", element("div", {}, element("p.caption", {}, term(words.boundary, words.boundary_is)), equation));
  const showCounts = tally(stage);
  const verdict = element("p.verdict");
  stage.add("probe", verdict);
  const handle = stage.shows("probe") && panel.handle(words.drag, drag, () => stage.send("look", { probe }));

  /** @type {(x: number, y: number) => void} */
  function drag(x, y) {
    const across = snapped(panel.x, x);
    const gaps = stage.figure.coefficients.map((curve) => Math.abs(sigmoid(score(panel.slice.basis, curve, across)) - y));
    probe = [across, isPlane() ? snapped(panel.y, y) : gaps.indexOf(Math.min(...gaps))];
    stage.redraw();
  }

  /** @returns {Wire.Mark[]} */
  function star() {
    if (!handle) return [];
    const { coefficients, extent, digits, is_held_outside } = stage.figure;
    const curve = isPlane() ? 0 : Math.min(Math.max(Math.round(probe[1]), 0), coefficients.length - 1);
    const z = score(panel.slice.basis, coefficients[curve], probe[0], probe[1]);
    const [p, height] = [sigmoid(z).toFixed(3), isPlane() ? probe[1] : sigmoid(z)];
    const values = lists.inputs.map((name, i) => `${name} = ${panel.spec.x.ticks?.[probe[0]]?.[1] ?? number(probe[i], digits + 1)}`);
    const place = [...values, ...(panel.slice.groups[curve]?.slice(0, 1) ?? [])].join(", ");
    const said = fill(words.verdict, { place, p, label: lists.classes[predict(z, threshold.value())] });
    const isOutside = is_held_outside || extent.some(([low, high], i) => probe[i] < low || probe[i] > high);
    write(verdict, isOutside ? `${said} ${words.outside}` : said);
    handle.put(probe[0], height);
    return [{ kind: "points", x: [probe[0]], y: [height], shape: "star", color: "model", size: 8, dy: -30, label: `p = ${p}` }];
  }

  /**
   * Where p meets the threshold: a boundary on a plane, or cuts down through a single curve.
   * @returns {Wire.Mark[]}
   */
  function cut() {
    const { coefficients, best } = stage.figure;
    const level = threshold.value();
    /** @type {Wire.Mark[]} */
    const marks = best ? [{ ...best, threshold: level }] : [];
    if (isPlane()) marks.push({ kind: "model", coefficients, threshold: level });
    else marks.push({ kind: "line", x: panel.x.range, y: [level, level], color: "muted", width: 1.5, dash: [3, 4], along: 0, dy: -10, label: words.threshold });
    if (coefficients.length > 1 || panel.slice.basis.levels) return marks;

    const lines = boundaryLines(panel, coefficients[0], logit(level));
    if (!lines.length) marks.push({ kind: "note", label: isFlat() ? words.no_boundary : words.off_chart });
    for (const [[x]] of isPlane() ? [] : lines) marks.push({ kind: "line", x: [panel.dataX(x), panel.dataX(x)], y: panel.y.range, width: 3 });
    return marks;
  }

  /** @returns {Wire.Mark} */
  function mistakes() {
    const { z = [], classes = [] } = /** @type {Wire.Points} */ (panel.spec.marks.find((mark) => "rows" in mark));
    const level = threshold.value();
    const of = [...z.keys()].filter((i) => predict(z[i], level) !== classes[i]);
    return { kind: "rings", of, color: "mistake", alpha: z.length > 400 ? 0.55 : 1 };
  }

  function equationText() {
    const { parameters, digits } = stage.figure;
    const level = logit(threshold.value());
    const cutOff = String(lists.terms) === "x" ? `  →  x = ${steady((level - parameters[1]) / parameters[0], digits)}` : "";
    return isFlat() ? words.no_boundary : `${linear(parameters, lists.terms, digits)} = ${number(level, 3)}${cutOff}`;
  }

  return {
    caption: () => `${words.threshold} ${threshold.value().toFixed(2)}`,
    update(settled) {
      threshold.update(settled);
      if (settled) ({ probe } = stage.figure);
    },
    marks() {
      write(equation, equationText());
      showCounts(threshold.counts());
      const newRows = stage.figure.new_rows.map(({ mark, p, labels }) => ({ ...mark, label: labels[Number(p >= threshold.value())] }));
      return [[mistakes(), ...cut(), ...star(), ...newRows]];
    },
  };
}

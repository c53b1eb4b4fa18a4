// Two sliders over a sweep of exact fits. Python has fitted and judged every stop.

import { element, fill, readouts, slider, sweepSlider, term, write } from "../chart/dom.js";
import { eased } from "../chart/motion.js";
import { fixed, number } from "../chart/numbers.js";

/** The headline of each verdict, and the course's term for it. @type {Record<string, string[]>} */
const HEADLINES = {
  separated: ["apart", "separation"],
  partly_separated: ["partly_apart"],
  unjudged: ["unknown"],
  no_signal: ["nothing"],
  right: ["about_right"],
  right_for_degree: ["good_penalty"],
  raise_degree: ["simple", "underfitting"],
  lower_penalty: ["simple", "underfitting"],
  raise_penalty: ["memorising", "overfitting"],
  lower_degree: ["complex", "overfitting"],
};

/**
 * @param {import("../chart/stage.js").Stage<Wire.CurvesFigure>} stage
 * @returns {import("../chart/stage.js").Scene}
 */
export default function curves(stage) {
  const { words } = stage.figure;
  const [picture, lossPanel] = stage.panels;
  /** @param {string} name */
  const defined = (name, key = name) => term(words[name], words[`${key}_means`]);
  let [degree, penalty, l2] = [1, 0, 0];
  /** @type {Wire.Fits} the last that there was: a degree may have none until it is let go */
  let fits;
  const [model, bars, trainingCurve, heldCurve] = [eased(stage), eased(stage), eased(stage), eased(stage)];

  // Without one, the held-out loss depends on how far the weights happen to have grown.
  const hasBestFit = () => !fits.verdicts[penalty].endsWith("separated");
  const release = () => stage.send("bend", { degree, l2 });
  const degreeInput = slider(words.degree, (value) => ((degree = value), show()), release);
  Object.assign(degreeInput, { min: 1, max: stage.figure.fits.length });
  const degreeValue = element("b.value");
  const penalties = sweepSlider(words.penalty, (value) => `l2 = ${number(value)}`, (index) => ((penalty = index), (l2 = stage.figure.l2s[index]), show()), release);
  const otherNames = term(" ", words.other_names_mean);
  const losses = readouts([words.training_loss, defined("held_out_loss", "held_out")]);
  const [headline, sentence] = [element("p.headline"), element("p")];
  const offer = element("button", { onclick: () => stage.send("hold_out", {}) }, words.hold_out);
  const verdict = element("div.judgement", { role: "status" }, headline, sentence, offer);

  stage.add("degree", element("div.knob", {}, defined("degree"), degreeValue, degreeInput));
  const names = element("p.caption", {}, otherNames);
  stage.add("penalty", element("div.knob", {}, defined("penalty", "regularisation"), penalties.shown, penalties.input, names));
  stage.add("readouts", losses.node);
  stage.add("verdict", verdict);

  /** @param {string} kind */
  function headlineFor(kind) {
    const [lead, course] = HEADLINES[kind] ?? [];
    if (verdict.dataset.lead === (lead ?? "")) return;
    verdict.dataset.lead = lead ?? "";
    headline.replaceChildren(element("b", {}, words[lead] ?? ""), " ", course ? defined(course) : "");
  }

  function show(jump = false) {
    const found = stage.figure.fits[degree - 1];
    const isFitted = typeof found !== "string";
    if (isFitted) fits = found;
    const lambda = l2 * stage.figure.rows;
    write(degreeValue, String(degree));
    write(otherNames.childNodes[0], lambda ? fill(words.other_names, { lambda: number(lambda, 3), c: number(1 / lambda, 3) }) : words.no_penalty);
    losses.set([fits.training, hasBestFit() ? fits.held_out : null].map((loss) => (isFitted && loss ? fixed(loss[penalty]) : "–")));
    headlineFor(isFitted ? fits.verdicts[penalty] : "");
    write(sentence, isFitted ? words[fits.verdicts[penalty]] : found);
    offer.hidden = Boolean(fits.held_out);
    model.to(fits.coefficients[penalty].flatMap((row) => [...row]), jump);
    bars.to(fits.weights[penalty].map(Math.asinh), jump);
    trainingCurve.to(fits.training, jump);
    heldCurve.to(fits.held_out ?? [], jump);
  }

  /** @param {boolean} settled */
  function update(settled) {
    const { figure } = stage;
    if (settled || !fits) [degree, l2] = [figure.degree, figure.l2s[figure.penalty]];
    // The stops can change under the hand, when the work's own penalty is no longer among them.
    penalty = Math.max(figure.l2s.findLastIndex((stop) => stop <= l2), 0);
    l2 = figure.l2s[penalty];
    fits = /** @type {Wire.Fits} */ (figure.fits[figure.degree - 1]);
    Object.assign(degreeInput, { value: degree, disabled: !figure.bends, title: figure.bends ? "" : words.no_numbers });
    penalties.set(figure.l2s, penalty);
    show(true);
  }

  /** @returns {Wire.Mark[]} */
  function modelMarks() {
    const flat = model.now();
    const size = fits.coefficients[0][0].length;
    const coefficients = fits.coefficients[0].map((_, curve) => flat.subarray(curve * size, (curve + 1) * size));
    /** @type {Wire.Mark[]} */
    const shade = picture.slice.kind === "plane" ? [{ kind: "shade", coefficients: coefficients[0] }] : [];
    return [...shade, { kind: "model", coefficients }];
  }

  /**
   * A loss along the penalty, and a dot on it. No line reaches zero, which is off the scale.
   * @type {(loss: Float64Array, color: Wire.Color, dash?: number[]) => Wire.Mark[]}
   */
  function lossCurve(loss, color, dash) {
    const { places } = stage.figure;
    const top = lossPanel.dataY(lossPanel.box.top + 7);
    return [
      { kind: "line", x: places.subarray(1), y: loss.subarray(1), color, dash },
      { kind: "points", x: [places[penalty]], y: [Math.min(loss[penalty], top)], color, size: 5.5, shape: loss[penalty] > top ? "triangle" : "circle" },
    ];
  }

  /** @returns {Wire.Mark[]} */
  function lossMarks() {
    const { places, best: rival } = stage.figure;
    /** @type {Wire.Mark[]} */
    const marks = [{ kind: "line", x: [places[penalty], places[penalty]], y: lossPanel.y.range, color: "ink", alpha: 0.3, width: 1.5 }, ...lossCurve(trainingCurve.now(), "model")];
    if (!fits.held_out || fits.lowest === null) return marks;
    const held = heldCurve.now();
    if (rival && ["raise_degree", "lower_degree"].includes(fits.verdicts[fits.lowest])) {
      marks.push({ kind: "line", x: lossPanel.x.range, y: [rival.loss, rival.loss], color: "best", dash: [5, 4], width: 1.5 });
      marks.push({ kind: "label", x: places[places.length >> 1], y: rival.loss, color: "best", dy: -12, minor: true, label: fill(words.best_at, { degree: String(rival.degree) }) });
    }
    return [...marks, ...lossCurve(held, "mistake", [5, 4]).slice(0, hasBestFit() ? 2 : 1), { kind: "points", x: [places[fits.lowest]], y: [held[fits.lowest]], shape: "star", color: "best", size: 7, label: words.best }];
  }

  /** @returns {Wire.Mark[]} */
  function weightMarks() {
    const heights = [...bars.now()];
    const x = heights.map((_, i) => i);
    /** @type {(color: Wire.Color, side: (a: number, b: number) => number) => Wire.Mark} */
    const rects = (color, side) => ({ kind: "rects", color, left: x.map((i) => i - 0.38), right: x.map((i) => i + 0.38), bottom: x.map(() => 0), top: heights.map((height) => side(height, 0)) });
    const tips = stage.figure.terms.map((name, i) => `${name}\n${number(fits.weights[penalty][i], 3)}`);
    return [rects("class1", Math.max), rects("class0", Math.min), { kind: "points", x, y: heights, alpha: 0, tips }];
  }

  return {
    update,
    marks: () => [modelMarks(), lossMarks(), weightMarks()],
    caption: () => `${words.degree} ${degree} · l2 = ${number(l2)}`,
  };
}

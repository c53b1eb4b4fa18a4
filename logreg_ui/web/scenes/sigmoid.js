// p = σ(ax + b), bent by hand: with a slider for each number, or by two handles on the curve.

import { element, field, fill, grid, offer, readouts, slider, term, write } from "../chart/dom.js";
import { evaluate, logit, sigmoid } from "../chart/model.js";
import { clamp, count, linear, number, steady } from "../chart/numbers.js";
import { snapped } from "../chart/scales.js";

const NAMES = ["a", "b"];
// The tilting handle rests where z is this, and cannot be brought nearer to the midpoint's height.
const [TILT_Z, LEAST_TILT_Z] = [1.5, 0.3];

/**
 * @param {import("../chart/stage.js").Stage<Wire.SigmoidFigure>} stage
 * @returns {import("../chart/stage.js").Scene}
 */
export default function bending(stage) {
  const { words } = stage.figure;
  const [panel] = stage.panels;
  let [curve, rested] = [[...stage.figure.curve], [...stage.figure.curve]];
  let { bracket, overlays } = stage.figure;
  /** Where the last drag began. @type {number[] | null} */
  let ghost = null;
  let tiltZ = TILT_Z;

  const z = (/** @type {number} */ x) => curve[0] * x + curve[1];
  const middle = () => -curve[1] / curve[0];
  const rounded = (/** @type {number} */ value, digits = stage.figure.digits) => Number(value.toPrecision(digits));
  const report = () => stage.send("look", { curve, bracket, overlays });
  const release = () => {
    [rested, tiltZ] = [curve, TILT_Z];
    report();
    stage.redraw();
  };

  /** @type {(a: number, b: number, placed?: number[]) => void} */
  function bend(a, b, placed = [0, 1]) {
    if (!Number.isFinite(a + b)) return;
    [ghost, curve] = [rested, [a, b]];
    placed.forEach(placeSlider);
    stage.redraw();
  }

  /** @type {(which: number, value: number) => void} */
  function slide(which, value) {
    const [[a, b], { pivot }] = [curve, stage.figure];
    if (which === 1) bend(a, value, []);
    else if (pivot === undefined || pivot === null) bend(value, b, []);
    // Far from x = 0 a small change of a would fling the curve away, so b follows it.
    else bend(value, rounded(b + (a - value) * pivot, 14), [1]);
  }

  /** @type {(x: number, p: number) => void} */
  function tilt(x, p) {
    const about = -rested[1] / rested[0];
    const wanted = logit(clamp(p, 0.03, 0.97));
    tiltZ = Math.abs(wanted) < LEAST_TILT_Z ? Math.sign(tiltZ) * LEAST_TILT_Z : wanted;
    const a = rounded(clamp(tiltZ / (x - about), -stage.figure.reach[0], stage.figure.reach[0]), 3);
    bend(a, rounded(-a * about, stage.figure.digits + 2));
  }

  /** @param {number} which */
  function placeSlider(which) {
    const { pivot, reach, steps } = stage.figure;
    const step = steps[which];
    const centre = which === 1 && pivot ? Math.round((-curve[0] * pivot) / step) * step : 0;
    const half = Math.max(reach[which], Math.ceil(Math.abs(curve[which] - centre) / step) * step);
    Object.assign(sliders[which], { min: rounded(centre - half, 15), max: rounded(centre + half, 15), step });
    sliders[which].valueAsNumber = curve[which];
  }

  const sliders = NAMES.map((name, which) => slider(name, (value) => slide(which, value), release));
  const fields = NAMES.map((name, which) => field(fill(words.exact, { name }), (text) => stage.send("type", { which, text })));
  const slidingHandle = panel.handle(words.slide, (x) => bend(curve[0], rounded(-curve[0] * snapped(panel.x, x), 14)), release);
  const tiltingHandle = panel.handle(words.tilt, tilt, release);
  const bracketHandle = panel.handle(words.bracket, (x) => ((bracket = snapped(panel.x, x)), stage.redraw()), report);
  const equation = element("p.equation");
  const numbers = readouts([term(words.loss, words.loss_meaning), words.right]);
  const sentence = element("p", { role: "status" });
  const descend = element("button.onward", { onclick: () => stage.send("descend", {}) }, words.descend);
  const goal = element("div.goal", {}, sentence, descend);
  const odds = grid("", ["", "", words.change], [words.probability, words.odds, words.log_odds]);
  odds.node.rows[2].cells[0].replaceChildren(term(words.odds, words.odds_meaning));
  const boxes = Object.entries({ misses: words.show_misses, bracket: words.show_bracket, best: words.show_best }).map(([name, label]) => {
    const box = element("input", { type: "checkbox", name });
    box.onchange = () => {
      overlays = boxes.filter((each) => each.box.checked).map((each) => each.box.name);
      stage.redraw();
      report();
    };
    return { box, node: element("label.check", {}, box, label) };
  });
  stage.add("equation", element("div", {}, equation, element("p.caption", {}, `${words.sigma} ${words.weight}`)));
  NAMES.forEach((name, i) => stage.add(name, element("div.row", {}, element("i", {}, name), sliders[i], fields[i])));
  stage.add("scores", numbers.node);
  stage.add("goal", goal);
  stage.add("overlays", element("div.checks", {}, ...boxes.map(({ node }) => node)));
  stage.add("odds", odds.node);

  /** @param {boolean} settled */
  function update(settled) {
    const { figure } = stage;
    write(sentence, figure.goal);
    goal.classList.toggle("lx-won", figure.won);
    descend.hidden = !(figure.won && figure.can_descend);
    boxes[0].node.hidden = !figure.misses;
    if (!settled) return;
    ({ bracket, overlays } = figure);
    curve = [...figure.curve];
    if (String(curve) !== String(rested)) [ghost, rested] = [rested, curve];
    if (figure.fresh) ghost = null;
    [0, 1].forEach(placeSlider);
    for (const { box } of boxes) box.checked = overlays.includes(box.name);
  }

  /** @returns {Wire.Mark[]} */
  function midpointMarks() {
    const [[a], [low, high]] = [curve, panel.x.range];
    const isInView = middle() >= low && middle() <= high;
    slidingHandle.node.hidden = tiltingHandle.node.hidden = !(isInView && stage.shows("handles"));
    if (!isInView) return [{ kind: "note", label: a === 0 ? words.flat : words.midpoint_away }];
    const run = Math.min(1.2 / Math.abs(a), (high - low) / 8);
    const tangent = { x: [middle() - run, middle() + run], y: [0.5 - (a * run) / 4, 0.5 + (a * run) / 4] };
    const [slope, midpoint] = [`${words.slope} ${number(a / 4, 3)}`, `${words.midpoint} = ${number(middle(), stage.figure.digits)}`];
    const tiltAt = clamp(middle() + tiltZ / a, low, high);
    slidingHandle.put(middle(), 0.5);
    tiltingHandle.put(tiltAt, sigmoid(z(tiltAt)));
    [slidingHandle.node.ariaDescription, tiltingHandle.node.ariaDescription] = [midpoint, slope];
    /** @type {Wire.Mark[]} */
    const grip = tiltingHandle.node.hidden ? [] : [{ kind: "points", x: [tiltAt], y: [sigmoid(z(tiltAt))], size: 6.5, shape: "diamond", color: "ink" }];
    return [
      { kind: "line", x: [middle(), middle()], y: [-1, 0.5], color: "muted", width: 1.5, dash: [3, 4] },
      { kind: "line", ...tangent, color: "ink", width: 1.5, along: Number(a < 0), dy: -14, side: -Math.sign(a), label: slope },
      { kind: "points", x: [middle()], y: [0.5], size: 6.5, color: "ink", dy: 28, side: Math.sign(a), label: midpoint },
      ...grip,
    ];
  }

  /** @returns {Wire.Mark[]} */
  function bracketMarks() {
    const xs = [bracket, bracket + 1];
    const p = xs.map(z).map(sigmoid);
    const signed = (/** @type {number} */ value) => (value < 0 ? "" : "+") + steady(value, 3);
    xs.forEach((x, i) => write(odds.heads[i], `x = ${number(x, stage.figure.digits + 1)}`));
    odds.set([
      [...p.map((value) => value.toFixed(3)), signed(p[1] - p[0])],
      [...xs.map((x) => steady(Math.exp(z(x)), 3)), `×${steady(Math.exp(curve[0]), 3)}`],
      [...xs.map((x) => steady(z(x), 3)), signed(curve[0])],
    ]);
    bracketHandle.put(clamp(bracket, ...panel.x.range), p[0]);
    return [
      { kind: "line", x: [xs[0], xs[1], xs[1]], y: [p[0], p[0], p[1]], color: "pin0", along: 0.5, dy: p[1] < p[0] ? -18 : 18, label: "+1" },
      { kind: "points", x: xs, y: p, color: "pin0", size: 5 },
    ];
  }

  /** @param {boolean} atRest */
  function writeNumbers(atRest) {
    const { x, y, rows, digits } = stage.figure;
    const { loss, right } = atRest ? stage.figure : evaluate(x.map(z), y);
    const isEstimate = !atRest && x.length < rows;
    const about = isEstimate ? "≈ " : "";
    write(equation, `p = σ(${linear(curve, ["x"], digits - 1)})`);
    curve.forEach((value, i) => offer(fields[i], number(value, digits + 3)));
    numbers.set([about + steady(loss), `${about}${count(isEstimate ? Math.round((right * rows) / x.length) : right)} / ${count(rows)}`]);
  }

  function marks() {
    const { misses, best, won } = stage.figure;
    const atRest = String(curve) === String(stage.figure.curve);
    writeNumbers(atRest);
    // Python judged the curve as it was released, so its words do not hold for another.
    goal.classList.toggle("lx-stale", won && !atRest);
    odds.node.hidden = bracketHandle.node.hidden = !overlays.includes("bracket");

    /** @type {Wire.Mark[]} */
    const moving = [];
    if (misses && overlays.includes("misses")) {
      moving.push({ kind: "stems", x: misses.x, y: misses.y, classes: misses.y, to: Array.from(misses.x, z).map(sigmoid), alpha: 0.6 });
    }
    if (ghost) moving.push({ kind: "curve", a: ghost[0], b: ghost[1], color: "muted", width: 2, alpha: 0.5 });
    if (overlays.includes("best")) moving.push(best);
    const color = won && atRest && stage.shows("goal") ? "best" : "model";
    moving.push({ kind: "curve", a: curve[0], b: curve[1], width: 4, color }, ...midpointMarks());
    if (overlays.includes("bracket")) moving.push(...bracketMarks());
    return [moving];
  }

  return { update, marks, score: (index) => z(panel.spec.marks.find((mark) => mark.kind === "points")?.x[index] ?? NaN) };
}

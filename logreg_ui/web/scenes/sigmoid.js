// p = σ(ax + b), bent by hand.

import { clamp, count, element, field, fill, grid, linear, number, offer, readouts, short, slider, write } from "./dom.js";
import { evaluate, score, scores, sigmoid } from "./model.js";
import { snapped } from "./panel.js";

/** @param {import("./stage.js").Stage} stage */
export function sigmoidScene(stage) {
  const { words } = stage.figure;
  const [panel] = stage.panels;
  let [curve, rested, ghost, bracket, overlays] = [null, null, null, 0, []];

  const report = () => stage.send("look", { curve, bracket, overlays });
  const rest = () => (ghost = rested, rested = curve);

  function bend(which, value) {
    const { pivot } = stage.figure;
    const [a, b] = curve;
    ghost = rested;
    // Far from x = 0 a small change of a would fling the curve away, so b follows it.
    if (which === 0) curve = [value, pivot === null ? b : Number((b + (a - value) * pivot).toPrecision(14))];
    else curve = [a, value];
    if (which === 0 && pivot !== null) placeSlider(1);
    stage.redraw();
  }

  function placeSlider(which) {
    const { pivot, reach, steps } = stage.figure;
    const step = steps[which];
    const middle = which === 1 && pivot !== null ? Math.round((-curve[0] * pivot) / step) * step : 0;
    const half = Math.max(reach[which], Math.ceil(Math.abs(curve[which] - middle) / step) * step);
    const tidy = (value) => value.toPrecision(15);
    Object.assign(sliders[which], { min: tidy(middle - half), max: tidy(middle + half), step });
    sliders[which].value = curve[which];
  }

  const sliders = ["a", "b"].map((name, which) => slider(name, (value) => bend(which, value), () => (rest(), report())));
  const fields = ["a", "b"].map((name, which) => field(fill(words.exact, { name }), (text) => stage.send("type", { which, text })));
  const equation = element("p.equation");
  const numbers = readouts([words.loss, words.right, words.midpoint, words.slope]);
  const goal = element("p.caption.goal");
  const odds = grid("", ["", "", words.change], [words.probability, words.odds, words.log_odds]);
  const boxes = Object.entries(words.overlays).map(([name, label]) => {
    const box = element("input", { type: "checkbox", name });
    box.onchange = () => {
      overlays = boxes.filter(({ box }) => box.checked).map(({ box }) => box.name);
      stage.redraw();
      report();
    };
    return { box, node: element("label.check", {}, box, label) };
  });
  const handle = panel.handle(words.bracket, (x) => ((bracket = snapped(panel.spec.x, x)), stage.redraw()), report);
  stage.controls.append(
    element("div", {}, equation, element("p.caption", {}, words.sigma)),
    ...["a", "b"].map((name, i) => element("div.row", {}, element("i", {}, name), sliders[i], fields[i])),
    numbers.node, goal, element("div.checks", {}, ...boxes.map(({ node }) => node)), odds.node,
  );

  function update(settled) {
    const { figure } = stage;
    write(goal, figure.goal);
    if (!settled && curve) return;
    ({ bracket, overlays } = figure);
    curve = [...figure.curve];
    if (String(curve) !== String(rested)) rest();
    if (figure.fresh) ghost = null;
    [0, 1].forEach(placeSlider);
    for (const { box } of boxes) box.checked = overlays.includes(box.name);
  }

  function midpointMarks([a, b]) {
    const [low, high] = panel.spec.x.range;
    const middle = -b / a;
    if (a === 0) return [{ kind: "note", label: words.flat }];
    if (!(middle >= low && middle <= high)) return [{ kind: "note", label: words.midpoint_away }];
    const run = Math.min(1.2 / Math.abs(a), (high - low) / 8);
    const tangent = { x: [middle - run, middle + run], y: [0.5 - (a * run) / 4, 0.5 + (a * run) / 4] };
    const above = a > 0 ? 1 : 0;
    return [
      { kind: "line", x: [middle, middle], y: [-1, 0.5], color: "muted", width: 1.5, dash: [3, 4] },
      { kind: "line", ...tangent, color: "ink", width: 1.5, along: above, dy: -6, side: -Math.sign(a), label: `${words.slope} ${short(a / 4, 3)}` },
      { kind: "points", x: [middle], y: [0.5], size: 6.5, color: "ink", dy: 16, side: Math.sign(a), label: `−b/a = ${short(middle, stage.figure.digits)}` },
    ];
  }

  function bracketMarks() {
    const xs = [bracket, bracket + 1];
    const z = xs.map((x) => score(curve, x));
    const p = z.map(sigmoid);
    const signed = (value) => (value < 0 ? "" : "+") + number(value, 3);
    xs.forEach((x, i) => write(odds.heads[i], `x = ${short(x, stage.figure.digits + 1)}`));
    odds.set([
      [...p.map((value) => value.toFixed(3)), signed(p[1] - p[0])],
      [...z.map((value) => number(Math.exp(value), 3)), `×${number(Math.exp(curve[0]), 3)}`],
      [...z.map((value) => number(value, 3)), signed(curve[0])],
    ]);
    handle.put(clamp(bracket, ...panel.spec.x.range), p[0]);
    return [
      { kind: "line", x: [xs[0], xs[1], xs[1]], y: [p[0], p[0], p[1]], color: "pin0", along: 0.5, dy: p[1] < p[0] ? -18 : 18, label: "+1" },
      { kind: "points", x: xs, y: p, color: "pin0", size: 5 },
    ];
  }

  function marks() {
    const { points, exact, best, digits, rows, sampled } = stage.figure;
    const [a, b] = curve;
    const atRest = String(curve) === String(stage.figure.curve);
    const { loss, right } = atRest ? exact : evaluate(curve, points);
    const estimate = sampled && !atRest;
    const about = estimate ? "≈ " : "";
    const rightOfAll = estimate ? Math.round((right * rows) / points.x.length) : right;
    write(equation, `p = σ(${linear(curve, ["x"], digits - 1)})`);
    curve.forEach((value, i) => offer(fields[i], short(value, digits + 3)));
    numbers.set([about + number(loss), `${about}${count(rightOfAll)} / ${count(rows)}`, number(-b / a, digits), number(a / 4, 3)]);
    odds.node.hidden = handle.node.hidden = !overlays.includes("bracket");

    const moving = [];
    if (overlays.includes("misses")) {
      moving.push({ ...points, kind: "stems", to: scores(curve, points).map(sigmoid), alpha: points.x.length > 100 ? 0.25 : 0.6 });
    }
    if (ghost) moving.push({ kind: "curve", parameters: ghost, color: "muted", width: 2, alpha: 0.5 });
    if (overlays.includes("best")) moving.push(best);
    moving.push({ kind: "curve", parameters: curve, width: 4 }, ...midpointMarks(curve));
    if (overlays.includes("bracket")) moving.push(...bracketMarks());
    return [moving];
  }

  return { update, marks };
}

// A ball on the loss along one parameter. Python has worked out the step from every place.

import { element, field, offer, readouts, term, write } from "../chart/dom.js";
import { eased } from "../chart/motion.js";
import { number, steady } from "../chart/numbers.js";

const HOP_MILLISECONDS = 350;
const LONGEST_TRAIL = 30;

/**
 * @param {import("../chart/stage.js").Stage<Wire.HillFigure>} stage
 * @returns {import("../chart/stage.js").Scene}
 */
export default function hill(stage) {
  const { words, lists } = stage.figure;
  const [panel] = stage.panels;
  const drawn = eased(stage, HOP_MILLISECONDS);
  /** The ball's value, which outlasts the stops when Python sends new ones. */
  let place = NaN;
  /** Where its steps began, since it was last put down. @type {number[][]} */
  let trail = [];
  let isStepping = false;

  /** @param {number} x */
  const nearest = (x) => stage.figure.value.reduce((best, each, i, all) => (Math.abs(each - x) < Math.abs(all[best] - x) ? i : best), 0);

  /** @param {number} x */
  function drag(x) {
    const stop = nearest(x);
    [place, trail, isStepping] = [stage.figure.value[stop], [], false];
    drawn.to([place, stage.figure.loss[stop]], true);
  }

  const handle = panel.handle(words.ball, drag, () => stage.send("look", { ball: place }));
  const picker = element("select", { ariaLabel: words.parameter }, ...lists.parameters.map((name) => new Option(name)));
  picker.onchange = () => stage.send("look", { hill_weight: picker.selectedIndex, ball: null });
  const numbers = readouts([words.symbol, words.loss, term(words.slope, words.derivative)]);
  const rate = field(words.rate, (text) => stage.send("rate", { text }));
  const equation = element("p.equation");
  const outcome = element("p.outcome");
  const step = element("button.take-step", { onclick: () => ((isStepping = true), stage.send("step", {})) }, words.step);
  stage.add("readouts", numbers.node);
  stage.add("rate", element("label.row", {}, words.rate, rate));
  stage.add("step", element("div", {}, element("p.caption", {}, words.rule), equation), step, outcome);
  stage.add("parameter", element("label.row", {}, words.parameter, picker));

  /** @param {boolean} settled */
  function update(settled) {
    const { value, loss, ball, which } = stage.figure;
    // While steps queue up, each answer is still a place that the ball passes through.
    if (!settled && !isStepping) return;
    picker.selectedIndex = which;
    offer(rate, stage.figure.rate);
    const hops = isStepping && value[ball] !== place;
    if (hops) trail = [...trail, [place, loss[nearest(place)]]].slice(-LONGEST_TRAIL);
    else if (value[ball] !== place) trail = [];
    place = value[ball];
    drawn.to([place, loss[ball]], !hops);
    isStepping &&= !(settled && hops);
  }

  /** @param {number} stop */
  function writeNumbers(stop) {
    const { loss, slope, landing, digits } = stage.figure;
    const [value, steepness] = [number(place, digits), steady(slope[stop])];
    numbers.set([value, steady(loss[stop]), steepness]);
    write(equation, `${value} − ${stage.figure.rate} × ${slope[stop] < 0 ? `(${steepness})` : steepness} = ${number(landing[stop], digits)}`);
    write(outcome, lists.outcomes[stage.figure.outcome[stop]]);
    handle.node.ariaDescription = `${words.symbol} = ${value}, ${words.loss} ${steady(loss[stop])}, ${words.slope} ${steepness}`;
  }

  /** @returns {Wire.Mark[][]} */
  function marks() {
    const { loss, slope, landing, landing_loss: landingLoss } = stage.figure;
    const [stop, [x, y]] = [nearest(place), drawn.now()];
    writeNumbers(stop);
    handle.put(x, y);
    /** @type {Wire.Mark[]} */
    const behind = [
      { kind: "line", x: [...trail.map(([at]) => at), x], y: [...trail.map(([, at]) => at), y], alpha: 0.45, width: 1.5 },
      { kind: "points", x: trail.map(([at]) => at), y: trail.map(([, at]) => at), size: 4, alpha: 0.5 },
    ];
    /** @type {Wire.Mark} */
    const ball = { kind: "points", x: [x], y: [y], size: 12, color: "model" };
    if (x !== place) return [[...behind, ball]];

    // The tangent keeps its length on the screen, however steep it is.
    const [across, up] = [panel.dataX(1) - panel.dataX(0), panel.dataY(0) - panel.dataY(1)];
    const run = (Math.min(110, panel.box.width / 5) * across) / Math.hypot(1, (slope[stop] * across) / up);
    const rise = run * slope[stop];
    const isApart = Math.abs(panel.px(landing[stop]) - panel.px(x)) > 14;
    /** @type {Wire.Mark[]} */
    const ahead = [
      { kind: "line", x: [x, landing[stop]], y: [y, landingLoss[stop]], dash: [3, 5], width: 1.5 },
      { kind: "points", x: [landing[stop]], y: [landingLoss[stop]], size: 8, hollow: true, label: words.landing, dy: 26, minor: true },
    ];
    /** @type {Wire.Mark} */
    const tangent = { kind: "line", x: [x - run, x + run], y: [loss[stop] - rise, loss[stop] + rise], color: "best", width: 3, label: `${words.tangent} ${number(slope[stop], 3)}`, along: Number(rise > 0), side: rise > 0 ? 1 : -1, dy: 10 };
    return [[...behind, ...(isApart && stage.shows("step") ? ahead : []), tangent, { ...ball, label: trail.length || stage.held ? undefined : words.drag, dy: -34 }]];
  }

  return { update, marks, caption: () => equation.textContent ?? "" };
}

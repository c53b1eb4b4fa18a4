// One timeline, three panels: the model on the data, the loss, and the parameters' path.

import { element, fill, readouts, term, write } from "../chart/dom.js";
import { reducedMotion } from "../chart/motion.js";
import { count, percent, steady } from "../chart/numbers.js";
import { player } from "../chart/player.js";
import { downhillMarks, endingMark, lossMarks, midEpoch, modelMarks, pathMarks, weightMarks } from "./descent-marks.js";
import { rateControl } from "./descent-rate.js";

const TAIL_FRAMES = 24;
/** @type {import("./descent-marks.js").Look} */
const REPLACED = { color: "muted", alpha: 0.5 };

/**
 * @param {import("../chart/stage.js").Stage<Wire.DescentFigure>} stage
 * @returns {import("../chart/stage.js").Scene}
 */
export default function descent(stage) {
  const { words, lists } = stage.figure;
  const [modelPanel, lossPanel, mapPanel] = stage.panels;
  const hasMap = !lists.weights.length;
  const clock = player(stage);
  const rate = rateControl(stage, clock.pause);
  const numbers = readouts(lists.readouts);
  const race = element("ul.race");
  stage.add("rate", rate.node);
  stage.add("readouts", numbers.node);
  stage.add("race", race);
  /** @type {HTMLElement[]} */
  let raceLosses = [];
  /** @type {Wire.Mark[][]} the still marks that Python made */
  let given = [];
  let [isSweeping, hasAutoplayed, showsPause] = [false, false, false];

  if (hasMap && !stage.figure.offline && stage.shows("start")) {
    mapPanel.node.classList.add("lx-startable");
    mapPanel.canvas.title = words.start;
    mapPanel.canvas.onclick = (event) => {
      const { inside, x, y } = mapPanel.locate(event);
      if (!inside) return;
      clock.stop();
      stage.send("start", { x, y });
    };
  }

  /** @type {(trail: Wire.Trail, look: import("./descent-marks.js").Look) => Wire.Mark[][]} */
  function trailMarks(trail, look) {
    const third = hasMap ? pathMarks(trail, look) : look.color === "model" ? weightMarks(trail, lists.weights) : [];
    return [[], lossMarks(trail, look, words), third];
  }

  // Whole runs go on the still layer. While the rate is dragged, the current one is left in grey.
  function layStill() {
    const { lanes, previous } = stage.figure;
    const trails = lanes.map(({ trail, color, dash }, i) => trailMarks(trail, isSweeping && !i ? REPLACED : { color, dash }));
    if (previous && !isSweeping) trails.push(trailMarks(previous, REPLACED));
    stage.panels.forEach((panel, i) => {
      const own = given[i].filter((mark) => !(isSweeping && mark.kind === "label"));
      panel.spec.marks = [...own, ...trails.flatMap((marks) => marks[i]).reverse()];
      panel.look(panel.x, panel.y);
    });
    stage.node.classList.toggle("lx-sweeping", isSweeping);
  }

  /** @param {boolean} settled */
  function update(settled) {
    const { lanes, panels, autoplay } = stage.figure;
    clock.update(settled);
    rate.update(settled);
    [given, isSweeping] = [panels.map((panel) => panel.marks), Boolean(rate.swept())];
    layStill();
    raceLosses = lanes.map(() => element("span"));
    /** @type {(lane: Wire.Lane, i: number) => HTMLElement} */
    const entry = ({ color, label, outcome, goal, prize }, i) =>
      element("li", { style: `--lx-run: var(--lx-${color})` }, element("b", {}, label), prize && element("em", {}, prize), element("p", {}, goal ? term(outcome, goal) : outcome), raceLosses[i]);
    race.replaceChildren(...(lanes.length > 1 ? lanes.map(entry) : []));
    if (autoplay && !hasAutoplayed) {
      hasAutoplayed = true;
      stage.send("played", {});
      if (!reducedMotion()) clock.play();
    }
  }

  /** @type {(states: Wire.DescentStates, index: number) => string[]} */
  const numbersAt = ({ parameters, gradient, runs, held_out, right }, index) => [
    ...parameters.map((values) => steady(values[index], stage.figure.digits + 2)),
    ...gradient.map((values) => steady(values[index])),
    ...[runs[0].loss, ...(held_out ? [held_out] : [])].map((values) => steady(values[index], 5)),
    percent(right[index], stage.figure.rows),
  ];

  function marks() {
    const { lanes, timeline, batches, steps } = stage.figure;
    const { epoch, frame, index, playing, progress, ...now } = clock.current();
    const states = /** @type {Wire.DescentStates} */ (now.states);
    const swept = rate.swept();
    if (isSweeping !== Boolean(swept)) {
      isSweeping = !isSweeping;
      layStill();
      stage.panels.forEach((panel) => panel.prepare());
    }
    showsPause = !swept && !playing && epoch === stage.figure.epoch;
    /** @type {Wire.Mark[]} */
    const veil = swept ? [] : [{ kind: "veil", x: epoch }];
    const [onModel, onLoss, onMap] = swept ? trailMarks(swept.trail, { color: "model", isSwept: true }) : [[], [...veil], hasMap ? [] : veil];
    const showsEnding = stage.shows("ending") && (swept || (epoch === 0 && !playing));
    if (showsEnding) onModel.push(endingMark(modelPanel, (swept ?? lanes[0]).trail.ending, words));
    if (swept) onLoss.push({ kind: "note", label: swept.verdict, across: 0.8, color: "model" });
    if (!hasMap) onMap.push({ kind: "line", x: [epoch, epoch], y: mapPanel.spec.y.range, color: "ink", width: 1 });

    /** @type {(lane: Wire.Lane, run: Wire.RunStates, at: number, path: number[][]) => void} */
    function addBalls({ color, epochs }, { loss }, at, [x, y]) {
      onLoss.push({ kind: "points", x: [Math.min(epoch, epochs)], y: [Math.max(loss[at], lossPanel.spec.y.range[0])], color, size: 6.5 });
      if (hasMap) onMap.push({ kind: "line", x, y, color, width: 2.5 }, { kind: "points", x: x.slice(-1), y: y.slice(-1), color, size: 6.5 });
    }
    /** @param {number} i */
    const tailOf = (i) => timeline.runs[i].place.map((values, k) => [...values.subarray(Math.max(frame - TAIL_FRAMES, 0), frame + 1), states.runs[i].place[k][index]]);

    lanes.forEach((lane, i) => {
      write(raceLosses[i], `${words.loss} ${steady(states.runs[i].loss[index])}`);
      if (!i) return;
      onModel.push({ kind: "model", coefficients: states.runs[i].coefficients[index], color: lane.color, dash: lane.dash });
      addBalls(lane, states.runs[i], index, tailOf(i));
    });

    // The current run is painted last, on top.
    const [own, at] = swept ? [swept.pause, swept.index] : [states, index];
    const isHere = own?.epochs[at] === epoch;
    numbers.set(isHere && !swept?.isWild ? numbersAt(own, at) : lists.readouts.map(() => "…"));
    if (!isHere) return [onModel, onLoss, onMap];
    const [run] = own.runs;
    const pulling = playing && batches[epoch] ? midEpoch(modelPanel, batches[epoch], progress) : null;
    const model = modelMarks(modelPanel, pulling?.coefficients ?? run.coefficients[at], words);
    onModel.push(...model.filter(({ kind }) => kind !== "note" || !(showsEnding || pulling)));
    addBalls(lanes[0], run, at, pulling?.path ?? (swept ? run.place.map((values) => [values[at]]) : tailOf(0)));
    if (pulling) onModel.push(pulling.rings, { kind: "note", label: fill(words.batch, { step: count(pulling.step + 1), steps: count(steps) }) });
    else if (hasMap) onMap.push(...downhillMarks(mapPanel, own, at, words));
    return [onModel, onLoss, onMap];
  }

  return {
    update, marks,
    score: (row) => (showsPause ? stage.figure.scores?.[row] : undefined),
    caption: clock.caption,
    stop: () => (clock.stop(), rate.stop()),
  };
}

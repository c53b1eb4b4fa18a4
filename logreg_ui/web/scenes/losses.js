// Each row's own loss, on the curves −ln p and −ln(1 − p) and as a bar, while the run plays.

import { element, fill, write } from "../chart/dom.js";
import { crossEntropy, sigmoid } from "../chart/model.js";
import { count, fixed, steady } from "../chart/numbers.js";
import { player } from "../chart/player.js";

const MOST_TERMS = 10;

/**
 * @param {import("../chart/stage.js").Stage<Wire.LossesFigure>} stage
 * @returns {import("../chart/stage.js").Scene}
 */
export default function rowLosses(stage) {
  const clock = player(stage);
  const sum = element("p.sum");
  stage.add("sum", sum);
  /** @type {number[]} */
  let scores = [];

  /** @returns {Wire.Mark[][]} */
  function marks() {
    const { design, points, rows, penalised, words } = stage.figure;
    const now = clock.current();
    const [states, index] = [/** @type {Wire.LossStates} */ (now.states), now.index];
    const classes = points.classes ?? [];
    scores = design.map((row) => row.reduce((z, x, i) => z + x * states.parameters[index][i], 0));
    const losses = scores.map((z, i) => crossEntropy(z, classes[i]));
    const [loss, mean, penalty] = [states.loss[index], states.mean[index], states.penalty[index]];
    const total = rows <= MOST_TERMS ? `(${losses.map((each) => (each < 1e4 ? each.toFixed(3) : fixed(each))).join(" + ")})` : steady(mean * rows, 6);
    write(sum, fill(penalised ? words.sum_with_penalty : words.sum, { total, rows: count(rows), penalty: steady(penalty), loss: steady(loss) }));

    const [, bars] = stage.panels;
    const width = Math.max(Math.floor((0.6 * bars.box.width) / losses.length), 1);
    const places = losses.map((_, i) => i + 1);
    const shown = losses.map((each) => Math.min(each, bars.spec.y.range[1]));
    return [
      [{ ...points, x: scores.map(sigmoid), y: shown }],
      [
        { kind: "stems", x: places, y: places.map(() => 0), to: shown, classes, width, alpha: 0.6 },
        { ...points, x: places, y: shown },
        { kind: "line", x: bars.spec.x.range, y: [mean, mean], label: `${words.mean} ${steady(mean)}`, dy: -22 },
      ],
    ];
  }

  return { update: clock.update, marks, stop: clock.stop, caption: clock.caption, score: (index) => scores[index] };
}

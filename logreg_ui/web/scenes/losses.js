// Each row's own loss, on the curves −ln p and −ln(1 − p) and as a bar, while the run plays.

import { count, element, fill, number, write } from "./dom.js";
import { crossEntropy, scores, sigmoid } from "./model.js";
import { parametersAt, player } from "./player.js";

const MOST_TERMS = 10;

/** @param {import("./stage.js").Stage} stage */
export function lossesScene(stage) {
  const clock = player(stage);
  const sum = element("p.sum");
  stage.controls.append(sum);

  function marks() {
    const { points, rows, words } = stage.figure;
    const { states, index } = clock.current();
    const { classes } = points;
    const z = scores(parametersAt(states.runs[0], index), points);
    const losses = z.map((value, i) => crossEntropy(value, classes[i]));
    const mean = states.cross_entropy[index];
    const total = rows <= MOST_TERMS ? `(${Array.from(losses, (loss) => (loss < 1e4 ? loss.toFixed(3) : number(loss))).join(" + ")})` : number(mean * rows, 6);
    write(sum, fill(words.sum, { total, rows: count(rows), mean: number(mean) }));

    const bars = stage.panels[1];
    const top = bars.spec.y.range[1];
    const width = Math.max(Math.floor((0.6 * (bars.box?.width ?? 0)) / z.length), 1);
    const places = z.map((_, i) => i + 1);
    const shown = losses.map((loss) => Math.min(loss, top));
    return [
      [{ kind: "points", x: z.map(sigmoid), y: shown, classes }],
      [
        { kind: "stems", x: places, y: z.map(() => 0), to: shown, classes, width, alpha: 0.6 },
        ...(z.length <= 60 ? [{ kind: "points", x: places, y: shown, classes }] : []),
        { kind: "line", x: bars.spec.x.range, y: [mean, mean], label: `${words.mean} ${number(mean)}`, dy: -22 },
      ],
    ];
  }

  return { update: clock.update, marks, stop: clock.stop };
}

// The trained model, a threshold to move, and a new student to drag around.

import { count, element, fill, grid, linear, number, percent, readouts, short, slider, write } from "./dom.js";
import { crossings } from "./marks.js";
import { logit, predict, score, scores, sigmoid } from "./model.js";
import { snapped } from "./panel.js";

/** @param {import("./stage.js").Stage} stage */
export function boundaryScene(stage) {
  const { words } = stage.figure;
  const [panel] = stage.panels;
  let [threshold, probe] = [0.5, null];

  const input = slider(words.threshold, (value) => ((threshold = value), stage.redraw()), () => stage.send("look", { threshold }));
  Object.assign(input, { min: 0.01, max: 0.99, step: 0.01 });
  const value = element("b.value");
  const equation = element("p.equation");
  const matrix = grid("", words.predicted, words.actual);
  matrix.cells.flat().forEach((cell) => cell.classList.add("lx-tally"));
  const rates = readouts([words.accuracy, words.precision, words.recall]);
  rates.node.title = words.rates_help;
  const verdict = element("p.verdict");
  const drag = (x, y) => {
    probe = [snapped(panel.spec.x, x), snapped(panel.spec.y, y)].slice(0, words.symbols.length);
    stage.redraw();
  };
  const handle = panel.handle(words.drag, drag, () => stage.send("look", { probe }));
  stage.controls.append(
    element("div.row", {}, words.threshold, input, value),
    element("div", {}, element("p.caption", {}, words.boundary), equation),
    matrix.node, rates.node, verdict,
  );

  function update(settled) {
    if (settled || !probe) ({ threshold, probe } = stage.figure);
    input.value = threshold;
  }

  function probeMarks(parameters) {
    const z = score(parameters, ...probe);
    const p = sigmoid(z).toFixed(3);
    const height = probe[1] ?? sigmoid(z);
    const outside = probe.some((x, i) => x < stage.figure.extent[i][0] || x > stage.figure.extent[i][1]);
    const place = probe.map((x, i) => `${words.symbols[i]} = ${short(x, stage.figure.digits + 1)}`).join(", ");
    const said = fill(words.verdict, { place, p, label: words.classes[predict(z, threshold)] });
    write(verdict, outside ? `${said} ${words.outside}` : said);
    handle.put(probe[0], height);
    return [{ kind: "points", x: [probe[0]], y: [height], shape: "star", color: "model", size: 8, dy: -30, label: `p = ${p}` }];
  }

  function marks() {
    const { parameters, points, counts, digits, best } = stage.figure;
    const level = logit(threshold);
    const [tp, fp, fn, tn] = counts.map((values) => values[Math.round(threshold * 100) - 1]);
    const flat = parameters.slice(0, -1).every((weight) => weight === 0);
    const cutOff = parameters.length === 2 ? `  →  x = ${number((level - parameters[1]) / parameters[0], digits)}` : "";
    write(value, threshold.toFixed(2));
    write(equation, flat ? words.no_boundary : `${linear(parameters, words.symbols, digits)} = ${short(level, 3)}${cutOff}`);
    matrix.set([[tp, fn], [fp, tn]].map((row) => row.map(count)));
    matrix.cells[0][1].classList.toggle("lx-miss", fn > 0);
    matrix.cells[1][0].classList.toggle("lx-miss", fp > 0);
    rates.set([percent(tp + tn, tp + fp + fn + tn), percent(tp, tp + fp), percent(tp, tp + fn)]);

    const z = scores(parameters, points);
    const wrong = (_, i) => predict(z[i], threshold) !== points.classes[i];
    const moving = [
      { kind: "points", x: points.x.filter(wrong), y: points.y.filter(wrong), color: "mistake", size: panel.pointSize * 1.9, hollow: true, alpha: points.x.length > 400 ? 0.55 : 1 },
      ...(best ? [{ ...best, threshold }] : []),
      { kind: "boundary", parameters, threshold },
      ...probeMarks(parameters),
      ...stage.figure.new_rows.map((row) => ({ ...row, label: row.labels[Number(row.p >= threshold)] })),
    ];
    if (parameters.length === 2) {
      moving.push({ kind: "line", x: panel.spec.x.range, y: [threshold, threshold], color: "muted", width: 1.5, dash: [3, 4], along: 0, dy: -10, label: words.threshold });
    }
    if (panel.box && !crossings(panel, parameters, level).length) {
      moving.push({ kind: "note", label: flat ? words.no_boundary : words.off_chart });
    }
    return [moving];
  }

  return { update, marks };
}

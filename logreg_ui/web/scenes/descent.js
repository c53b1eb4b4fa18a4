// One timeline, three panels: the model on the data, the loss, and the parameters' path.

import { element, number, percent, readouts, write } from "./dom.js";
import { crossings } from "./marks.js";
import { parametersAt, player } from "./player.js";

const TAIL_FRAMES = 24;

/** @param {import("./stage.js").Stage} stage */
export function descentScene(stage) {
  const { words } = stage.figure;
  const [modelPanel, lossPanel, pathPanel] = stage.panels;
  const clock = player(stage);
  const numbers = readouts([...words.symbols, ...words.symbols.map((name) => `∂L/∂${name}`), words.loss, words.accuracy]);
  const race = element("ul.race");
  let raceLosses = [];
  stage.controls.append(numbers.node, race);

  if (!stage.figure.offline) {
    pathPanel.canvas.style.cursor = "crosshair";
    pathPanel.canvas.onclick = (event) => {
      const { inside, x, y } = pathPanel.locate(event);
      if (inside) (clock.stop(), stage.send("start", { x, y }));
    };
  }

  function update(settled) {
    clock.update(settled);
    const { runners, timeline, panels } = stage.figure;
    // Whole paths go on the still layer: a bouncing one is too long to stroke in every frame.
    const path = ({ color }, i) => {
      const [x, y] = timeline.runs[i].parameters;
      return { kind: "line", x, y, color, width: 1.5, alpha: 0.55 };
    };
    panels[2].marks.push(...runners.map(path));
    raceLosses = runners.map(() => element("span"));
    const entry = ({ color, label, status }, i) =>
      element("li", { style: `--lx-run: var(--lx-${color})` }, element("b", {}, label), status, raceLosses[i]);
    race.replaceChildren(...(runners.length > 1 ? runners.map(entry) : []));
  }

  function marks() {
    const { runners, timeline, rows, digits } = stage.figure;
    const { epoch, frame, states, index } = clock.current();
    const [onData, onLoss, onPath] = [[], [{ kind: "veil", x: epoch }], []];

    // The current run comes first in the data and is painted last, on top.
    for (let i = runners.length - 1; i >= 0; i--) {
      const { color, dash, epochs } = runners[i];
      const parameters = parametersAt(states.runs[i], index);
      const loss = states.runs[i].loss[index];
      const tail = (k) => [...timeline.runs[i].parameters[k].subarray(Math.max(frame - TAIL_FRAMES, 0), frame + 1), parameters[k]];
      onData.push({ kind: "model", parameters, color, dash });
      onLoss.push({ kind: "points", x: [Math.min(epoch, epochs)], y: [Math.max(loss, lossPanel.spec.y.range[0])], color, size: 6.5 });
      onPath.push({ kind: "line", x: tail(0), y: tail(1), color, width: 2 });
      onPath.push({ kind: "points", x: [parameters[0]], y: [parameters[1]], color, size: 6.5 });
      write(raceLosses[i], `${words.loss} ${number(loss)}`);
    }

    const parameters = parametersAt(states.runs[0], index);
    if (parameters.length === 3) {
      onData.push({ kind: "shade", parameters });
      if (parameters[0] === 0 && parameters[1] === 0) onData.push({ kind: "note", label: words.no_boundary });
      else if (modelPanel.box && !crossings(modelPanel, parameters, 0).length) onData.push({ kind: "note", label: words.off_chart });
    }
    if (states.sloped[index]) {
      onPath.push({ kind: "arrow", x: parameters[0], y: parameters[1], angle: states.downhill[index], color: "ink", label: words.downhill });
    }
    numbers.set([
      ...parameters.map((value) => number(value, digits + 2)),
      ...states.gradient.map((values) => number(values[index])),
      number(states.runs[0].loss[index], 5),
      percent(states.right[index], rows),
    ]);
    return [onData, onLoss, onPath];
  }

  return { update, marks, stop: clock.stop };
}

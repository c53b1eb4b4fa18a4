// Play, pause, step and scrub through a run that Python has already computed.

import { clamp, count, element, field, fill, offer, slider, write } from "./dom.js";

const SPEEDS = [0.25, 0.5, 1, 2, 4];

/** The last index whose value is at most `target`, in sorted values. */
function lastAtMost(values, target) {
  return Math.max(values.findLastIndex((value) => value <= target), 0);
}

/**
 * `figure.timeline` holds the frames to play, and `figure.near` every epoch around the pause.
 * Both are "states": parallel arrays, one entry for each of their `epochs`.
 * @param {import("./stage.js").Stage} stage
 */
export function player(stage) {
  const { words } = stage.figure;
  let [epoch, wanted, speed, request] = [0, 0, 1, 0];
  const timeline = () => stage.figure.timeline;
  const last = () => timeline().epochs.at(-1);
  const frame = () => lastAtMost(timeline().epochs, epoch);

  function find(target) {
    for (const states of [timeline(), stage.figure.near]) {
      const index = states.epochs.indexOf(target);
      if (index >= 0) return { states, index };
    }
    return null;
  }

  /** Shows an epoch at once if it is here. Otherwise it shows when Python has sent it. */
  function go(target) {
    wanted = clamp(target, 0, last());
    if (find(wanted)) epoch = wanted;
    stage.redraw();
  }

  const report = () => stage.send("look", { epoch: wanted === last() ? null : wanted });

  function stop() {
    cancelAnimationFrame(request);
    request = 0;
    stage.redraw();
  }

  function play() {
    if (epoch === last()) go(0);
    let clock = timeline().seconds[frame()];
    let before;
    const tick = (now) => {
      clock += (speed * Math.min(now - (before ?? now), 250)) / 1000;
      before = now;
      const { seconds, epochs } = timeline();
      const from = frame();
      let to = lastAtMost(seconds, clock);
      // An even stride would land on the same side of a bounce every time, and hide it.
      if (to > from && (to - from) % 2 === 0) to -= 1;
      if (to > from) go(epochs[to]);
      request = epoch === last() ? 0 : requestAnimationFrame(tick);
      stage.draw();
      if (!request) report();
    };
    request = requestAnimationFrame(tick);
  }

  // With no Python to supply the epochs in between, a step goes to the next frame.
  const neighbour = (by) => (stage.figure.offline ? (timeline().epochs[frame() + by] ?? epoch) : wanted + by);
  const step = (by) => () => (stop(), go(neighbour(by)), report());
  const toggle = element("button.play", { onclick: () => (request ? (stop(), report()) : play()) });
  const scrubber = slider(words.epoch, (index) => (stop(), go(timeline().epochs[index])), report);
  const typed = field(words.jump, (text) => (stop(), stage.send("jump", { text })));
  typed.addEventListener("focus", () => request && (stop(), report()));
  typed.readOnly = Boolean(stage.figure.offline);
  const total = element("span.total");
  const speeds = element("select", { ariaLabel: words.speed, onchange: () => (speed = Number(speeds.value)) });
  speeds.append(...SPEEDS.map((value) => new Option(`${value}×`, value, value === 1, value === 1)));
  const stepper = (label, glyph, by) => element("button.step", { ariaLabel: label, title: label, onclick: step(by) }, glyph);
  stage.controls.append(
    element(
      "div.player", {},
      toggle, stepper(words.step_back, "−1", -1), stepper(words.step_forward, "+1", 1), scrubber,
      element("span.position", {}, words.epoch, typed, total), speeds,
    ),
  );

  return {
    stop,
    update(settled) {
      scrubber.max = timeline().epochs.length - 1;
      write(total, fill(words.of_epochs, { epochs: count(last()) }));
      if (settled && !request) wanted = stage.figure.epoch;
      epoch = timeline().epochs[frame()];
      go(wanted);
    },
    /** Brings the controls up to date, and says which state to draw. */
    current() {
      write(toggle, request ? words.pause : words.play);
      toggle.classList.toggle("lx-playing", Boolean(request));
      scrubber.value = frame();
      scrubber.ariaValueText = count(epoch);
      offer(typed, count(epoch));
      return { epoch, frame: frame(), ...find(epoch) };
    },
  };
}

/** One run's parameters in one state. */
export const parametersAt = (run, index) => run.parameters.map((values) => values[index]);

// Play, pause, step and scrub through a run that Python has already computed.

import { element, field, fill, offer, slider, write } from "./dom.js";
import { clamp, count } from "./numbers.js";

const SPEEDS = [0.25, 0.5, 1, 2, 4];

/**
 * The last index whose value is at most `target`, in sorted values.
 * @type {(values: Float64Array, target: number) => number}
 */
const lastAtMost = (values, target) => Math.max(values.findLastIndex((value) => value <= target), 0);

/**
 * `timeline` holds the frames to play, each due at its `seconds`, and `near` every epoch around
 * the pause. Both are "states": parallel arrays, one entry for each of their `epochs`.
 * The controls are the part "player".
 * @template {Wire.Figure & Record<"timeline" | "near", {epochs: Float64Array}> & {seconds: Float64Array, epoch: number}} Figure
 * @param {import("./stage.js").Stage<Figure>} stage
 */
export function player(stage) {
  const { words } = stage.figure;
  let [epoch, wanted, speed, request, clock] = [0, 0, 1, 0, 0];
  const epochs = () => stage.figure.timeline.epochs;
  const last = () => epochs()[epochs().length - 1];
  const frame = () => lastAtMost(epochs(), epoch);
  /** @type {(target: number) => Figure["timeline" | "near"] | undefined} */
  const statesWith = (target) => [stage.figure.timeline, stage.figure.near].find((states) => states.epochs.includes(target));

  /**
   * Shows an epoch at once if it is here. Otherwise it shows when Python has sent it.
   * @param {number} target
   */
  function go(target) {
    wanted = clamp(target, 0, last());
    if (statesWith(wanted)) epoch = wanted;
    stage.redraw();
  }

  const report = () => stage.send("look", { epoch: wanted === last() ? null : wanted });

  function stop() {
    cancelAnimationFrame(request);
    request = 0;
    stage.redraw();
  }

  /** Stops, and tells Python where. */
  function pause() {
    if (!request) return;
    stop();
    report();
  }

  function play() {
    stop();
    if (epoch === last()) go(0);
    clock = stage.figure.seconds[frame()];
    let before = Infinity;
    /** @param {number} now */
    const tick = (now) => {
      clock += (speed * clamp(now - before, 0, 250)) / 1000;
      before = now;
      const from = frame();
      let to = lastAtMost(stage.figure.seconds, clock);
      // An even stride would land on the same side of a bounce every time, and hide it.
      if (to > from && (to - from) % 2 === 0) to -= 1;
      if (to > from) go(epochs()[to]);
      request = epoch === last() ? 0 : requestAnimationFrame(tick);
      stage.draw();
      if (!request) report();
    };
    request = requestAnimationFrame(tick);
  }

  /** @type {(label: string, glyph: string, by: number) => HTMLElement} */
  function stepper(label, glyph, by) {
    // With no Python to supply the epochs in between, a step goes to the next frame.
    const neighbour = () => (stage.figure.offline ? (epochs()[frame() + by] ?? epoch) : wanted + by);
    return element("button.step", { ariaLabel: label, title: label, onclick: () => (stop(), go(neighbour()), report()) }, glyph);
  }

  const toggle = element("button.play", { onclick: () => (request ? pause() : play()) });
  const scrubber = slider(words.epoch, (index) => (stop(), go(epochs()[index])), report);
  const typed = field(words.jump, (text) => (stop(), stage.send("jump", { text })));
  typed.addEventListener("focus", pause);
  typed.readOnly = stage.figure.offline;
  const total = element("span.total");
  const speeds = element("select", { ariaLabel: words.speed }, ...SPEEDS.map((value) => new Option(`${value}×`, "", value === 1, value === 1)));
  speeds.onchange = () => (speed = SPEEDS[speeds.selectedIndex]);
  const node = element(
    "div.player", {},
    toggle, stepper(words.step_back, "−1", -1), stepper(words.step_forward, "+1", 1), scrubber,
    element("span.position", {}, words.epoch, typed, total), speeds,
  );
  stage.add("player", node);
  stage.node.addEventListener("share", pause);

  return {
    node, play, pause, stop,
    /** @param {boolean} settled */
    update(settled) {
      scrubber.max = String(epochs().length - 1);
      write(total, fill(words.of_epochs, { epochs: count(last()) }));
      if (settled && !request) wanted = stage.figure.epoch;
      epoch = epochs()[frame()];
      go(wanted);
    },
    /** Brings the controls up to date, and says which state to draw, and the `progress` towards the next. */
    current() {
      write(toggle, request ? words.pause : words.play);
      toggle.classList.toggle("lx-playing", Boolean(request));
      scrubber.valueAsNumber = frame();
      scrubber.ariaValueText = count(epoch);
      offer(typed, count(epoch));
      const states = statesWith(epoch) ?? stage.figure.timeline;
      const [due, next = Infinity] = stage.figure.seconds.subarray(frame(), frame() + 2);
      const progress = request ? clamp((clock - due) / (next - due) || 0, 0, 1) : 0;
      return { epoch, frame: frame(), states, index: states.epochs.indexOf(epoch), playing: Boolean(request), progress };
    },
    caption: () => `${words.epoch} ${count(epoch)} ${total.textContent}`,
  };
}

// The learning rate: a slider over the stops of a sweep, and a field for any other value.

import { element, field, offer, slider } from "../chart/dom.js";
import { arrivals, sweptPauses, sweptRuns } from "./descent-sweeps.js";

/**
 * @param {import("../chart/stage.js").Stage<Wire.DescentFigure>} stage
 * @param {() => void} grab called as the hand takes hold
 */
export function rateControl(stage, grab) {
  const { words } = stage.figure;
  /** @type {number | null} the stop under the hand, until Python has answered for it */
  let stop = null;
  let isUnsent = false;
  const stopText = () => (stop === null ? stage.figure.rate?.typed : stage.figure.rate?.stops[stop].toString()) ?? "";

  /** @param {number} index */
  function drag(index) {
    [stop, isUnsent] = [index, true];
    grab();
    show();
    stage.redraw();
  }

  function release() {
    if (isUnsent) stage.send("rate", { text: stopText() });
    isUnsent = false;
  }

  function show() {
    offer(typed, stopText());
    input.ariaValueText = stopText();
  }

  const input = slider(words.rate, drag, release);
  input.onpointerdown = grab;
  // A drag that ends where it began fires no change.
  input.onpointerup = input.onpointercancel = release;
  const typed = field(words.rate, (text) => stage.send("rate", { text }));
  const node = element("div.row.rate", {}, words.rate, input, typed);
  const listening = new AbortController();
  arrivals.addEventListener("arrival", () => stage.redraw(), { signal: listening.signal });

  return {
    node,
    stop: () => listening.abort(),
    /** @param {boolean} settled */
    update(settled) {
      const { rate } = stage.figure;
      node.hidden = !rate;
      if (!rate || (stop !== null && (isUnsent || !settled))) return;
      stop = null;
      Object.assign(input, { max: rate.stops.length - 1, value: rate.stop });
      show();
    },
    /** The run under the hand, if the sweep is here. Its `pause` may come a moment later. */
    swept() {
      const parcel = stage.figure.rate?.parcel;
      const runs = parcel && sweptRuns.get(parcel.runs_name);
      node.classList.toggle("lx-live", Boolean(runs));
      if (!runs || stop === null) return null;
      const pause = sweptPauses.get(parcel.pause_name);
      return { index: stop, trail: runs.trails[stop], verdict: runs.verdicts[stop], isWild: Boolean(runs.wild[stop]), pause };
    },
  };
}

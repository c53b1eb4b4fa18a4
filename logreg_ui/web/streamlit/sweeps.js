// Asks Python for whatever is missing of the rate's sweep, once the page has been still a moment.

import { unpack } from "../chart/stage.js";
import { receive } from "../scenes/descent-sweeps.js";
import { Outbox } from "./outbox.js";

const STILL_MS = 200;

/** @type {WeakMap<Element, {outbox: Outbox, timer: number}>} */
const askers = new WeakMap();

/** @param {Component<Mounted & {parcel: unknown}>} component */
export function render(component) {
  const { parentElement, data } = component;
  const { outbox, timer } = askers.get(parentElement) ?? { outbox: new Outbox(component), timer: 0 };
  clearTimeout(timer);
  outbox.hear(component);
  const names = receive(unpack(data.parcel));
  const ask = () => names.length && !outbox.waiting.length && outbox.send("want", { names });
  askers.set(parentElement, { outbox, timer: window.setTimeout(ask, STILL_MS) });
}

/** @param {Element} parentElement */
export function remove(parentElement) {
  const asker = askers.get(parentElement);
  clearTimeout(asker?.timer);
  asker?.outbox.rest();
  askers.delete(parentElement);
}

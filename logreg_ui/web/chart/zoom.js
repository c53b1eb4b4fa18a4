// Zoom and pan. The plain wheel and one finger are left to scroll the page.

import { element } from "./dom.js";
import { clamp } from "./numbers.js";
import { ARROWS } from "./panel.js";
import { shareOf, valueAt } from "./scales.js";

/** @import { Panel } from "./panel.js" */
/** @typedef {{px: number, py: number}} Pixel */

// Of the size of the numbers on the axis. Any closer, and the ticks could not be told apart.
const NARROWEST = 1e-11;
const SLIP = 4;

/**
 * The axis magnified, with what was at the share `from` of its length now at `to`.
 * @type {(whole: Wire.Axis, seen: Wire.Axis, from: number, to: number, factor: number) => Wire.Axis}
 */
function moved(whole, seen, from, to, factor) {
  const [low, high] = seen.range.map((end) => shareOf(whole, end));
  const span = Math.min((high - low) / factor, 1);
  if (span > 0.999) return whole;
  const start = clamp(low + from * (high - low) - to * span, 0, 1 - span);
  const [first, last] = [valueAt(whole, start), valueAt(whole, start + span)];
  if (span < NARROWEST || last - first <= NARROWEST * Math.max(-first, last) || (whole.whole && last - first < 1)) return seen;
  return { ...whole, range: [first, last], grain: whole.grain / 10 ** Math.round(-Math.log10(span)) };
}

/**
 * A scene that drags something on the canvas keeps the chart from panning by `preventDefault`.
 * @param {Panel} panel
 * @param {Record<string, string>} words
 * @param {() => void} redraw
 */
export function zoomable(panel, words, redraw) {
  const { canvas, node } = panel;
  const reset = () => (panel.look(), redraw());
  const hint = element("p.hint", { ariaHidden: "true" }, words.zoom_hint);
  node.append(element("button.reset", { onclick: reset }, words.whole_chart), hint);

  /** @type {(from: Pixel, to: Pixel, factor: number) => void} */
  function move(from, to, factor) {
    const { left, bottom, width, height } = panel.box;
    const x = moved(panel.spec.x, panel.x, (from.px - left) / width, (to.px - left) / width, factor);
    const y = moved(panel.spec.y, panel.y, (bottom - from.py) / height, (bottom - to.py) / height, factor);
    if (x === panel.spec.x && y === panel.spec.y) return reset();
    panel.look({ ...x }, y);
    redraw();
  }

  // A trackpad's pinch arrives as the wheel with Ctrl.
  node.addEventListener("wheel", (event) => {
    if (!event.ctrlKey && !event.metaKey) return hint.classList.add("lx-told");
    event.preventDefault();
    const place = panel.locate(event);
    move(place, place, Math.exp(-clamp(event.deltaY, -30, 30) / 100));
  }, { passive: false });

  /** @type {(Pixel & {apart: number}) | null} */
  let pinch = null;
  /** @param {TouchEvent} event */
  function touch(event) {
    const before = pinch;
    pinch = null;
    if (event.touches.length !== 2) return;
    if (event.cancelable) event.preventDefault();
    const [a, b] = Array.from(event.touches, (finger) => panel.locate(finger));
    pinch = { px: (a.px + b.px) / 2, py: (a.py + b.py) / 2, apart: Math.hypot(a.px - b.px, a.py - b.py) || 1 };
    if (before) move(before, pinch, pinch.apart / before.apart);
  }
  for (const name of /** @type {const} */ (["touchstart", "touchmove", "touchend"])) node.addEventListener(name, touch, { passive: false });

  /** @type {Pixel | null} */
  let grip = null;
  let hasPanned = false;
  node.addEventListener("pointerdown", (event) => {
    const pans = panel.isZoomed && event.target === canvas && event.pointerType === "mouse" && !event.button && !event.defaultPrevented;
    [grip, hasPanned] = [pans ? panel.locate(event) : null, false];
    if (pans) canvas.setPointerCapture(event.pointerId);
  });
  node.addEventListener("pointermove", (event) => {
    if (!grip) return;
    const place = panel.locate(event);
    hasPanned ||= Math.hypot(place.px - grip.px, place.py - grip.py) > SLIP;
    if (!hasPanned) return;
    move(grip, place, 1);
    grip = place;
  });
  node.addEventListener("lostpointercapture", () => (grip = null));
  node.addEventListener("click", (event) => hasPanned && event.target === canvas && event.stopPropagation(), { capture: true });

  Object.assign(canvas, { tabIndex: 0, ariaKeyShortcuts: "Plus - 0" });
  canvas.addEventListener("keydown", (event) => {
    const { left, top, width, height } = panel.box;
    const middle = { px: left + width / 2, py: top + height / 2 };
    const factor = { "+": 1.5, "=": 1.5, "-": 1 / 1.5, 0: 1e-12 }[event.key];
    const step = panel.isZoomed && ARROWS[event.key];
    if (event.ctrlKey || event.metaKey || !(factor || step)) return;
    event.preventDefault();
    const [across, up] = step || [0, 0];
    move(middle, { px: middle.px - 40 * across, py: middle.py + 40 * up }, factor ?? 1);
  });
}

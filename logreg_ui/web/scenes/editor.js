// Adding, moving, flipping and removing points. Python edits the table on release, and during a
// drag says what the model would become.

import { choice, element, fill, write } from "../chart/dom.js";
import { eased, reducedMotion } from "../chart/motion.js";
import { clamp, count, number } from "../chart/numbers.js";
import { snapped } from "../chart/scales.js";
import { reachOf } from "../chart/tooltip.js";
import { Dots } from "./editor-dots.js";

/** @import { Point } from "./editor-dots.js" */

// How far a press may wander and still be a click.
const SLIP = { mouse: 4, finger: 14 };
const OPENING_MS = 2600;
// A stalled or hidden tab delays the opening, and does not skip it.
const LONGEST_FRAME_MS = 100;

/**
 * @param {import("../chart/stage.js").Stage<Wire.EditorFigure>} stage
 * @returns {import("../chart/stage.js").Scene}
 */
export default function editor(stage) {
  const { words, lists, opening } = stage.figure;
  const [panel] = stage.panels;
  const { canvas } = panel;
  const [table] = lists.table;
  const offered = stage.shows("tools") ? lists.tools : [];
  const clicks = offered.flatMap((name) => (name === "add" ? ["add1", "add0"] : name === "flip" || name === "remove" ? [name] : []));
  const dots = new Dots(stage.figure.points, panel.slice.kind === "plane");
  const model = eased(stage);
  let [tool] = clicks;
  let basis = "";
  let editing = offered.includes("move") && !offered.includes("lock");
  let isOpening = Boolean(opening) && !reducedMotion();
  let [played, playedAt, shownFrame] = [0, Infinity, -1];
  let hovered = -1;
  /** @type {{ index: number, point: Point } | null} */
  let dragged = null;
  /** @type {{ from: ReturnType<typeof panel.locate>, pointerType: string, index: number, slipped: boolean } | null} */
  let press = null;

  const hint = element("p.caption", { hidden: !editing }, words.hint);
  const tools = choice(words.tools, clicks.map((name) => words[name]), (i) => (tool = clicks[i]));
  const bar = element("div.editor-tools", {}, tools);
  tools.hidden = !editing;
  if (offered.includes("undo")) tools.append(element("button.editor-undo", { onclick: () => stage.send("undo", {}) }, `↶ ${words.undo}`));
  if (offered.includes("lock")) {
    const lock = element("button", { ariaExpanded: "false" }, `✎ ${words.edit}`);
    lock.onclick = () => {
      editing = !editing;
      lock.ariaExpanded = String(editing);
      tools.hidden = hint.hidden = !editing;
    };
    bar.prepend(lock);
  }
  if (offered.length) stage.add("tools", bar, hint);
  const invitation = opening && panel.handle(words.hint, (x, y) => drag(opening.student, { x, y }), drop);

  /** @param {{ x: number, y: number }} place */
  const valuesAt = ({ x, y }) => [snapped(panel.x, x), snapped(panel.y, y)].slice(0, dots.inputs);

  /** @param {{ px: number, py: number }} place @param {string} pointerType */
  function nearest({ px, py }, pointerType) {
    const distances = dots.x.map((x, i) => Math.hypot(panel.px(x) - px, panel.py(dots.y[i]) - py));
    const least = Math.min(...distances);
    return editing && least < reachOf(pointerType) ? distances.indexOf(least) : -1;
  }

  /** @param {number} index @param {{ x: number, y: number }} place */
  function drag(index, place) {
    dragged ??= { index, point: dots.point(index) };
    const values = valuesAt(place);
    if (String(values) === String(dots.point(index).values)) return;
    dots.put(index, values);
    if (stage.figure.follows) stage.stream("follow", { table, point: dragged.point, values });
    stage.redraw();
  }

  function drop() {
    if (dragged) stage.send("move", { table, point: dragged.point, values: dots.point(dragged.index).values });
    dragged = press = null;
    hovered = -1;
    stage.redraw();
  }

  /** @param {ReturnType<typeof panel.locate>} place @param {number} index */
  function click(place, index) {
    if (index >= 0 && (tool === "flip" || tool === "remove")) {
      stage.send(tool, { table, point: dots.point(index) });
      dots[tool](index);
    } else if (index < 0 && place.inside && tool?.startsWith("add")) {
      const added = { values: valuesAt(place), label: Number(tool === "add1") };
      stage.send("add", { table, ...added });
      dots.add(added);
    }
  }

  // A finger on a point drags it; anywhere else it still scrolls the page.
  canvas.addEventListener("touchstart", (event) => nearest(panel.locate(event.touches[0]), "touch") >= 0 && event.preventDefault(), { passive: false });
  canvas.onpointerdown = (event) => {
    if (!event.isPrimary) return drop(); // a pinch
    if (!editing || event.button !== 0) return;
    const from = panel.locate(event);
    press = { from, pointerType: event.pointerType, index: nearest(from, event.pointerType), slipped: false };
    if (press.index < 0) return;
    event.preventDefault(); // or a zoomed chart would pan
    canvas.setPointerCapture(event.pointerId);
  };
  canvas.onpointermove = (event) => {
    const place = panel.locate(event);
    const before = hovered;
    hovered = press ? press.index : nearest(place, event.pointerType);
    canvas.style.cursor = hovered >= 0 ? "grab" : editing && tool?.startsWith("add") ? "crosshair" : "";
    if (hovered !== before) stage.redraw();
    if (!press) return;
    press.slipped ||= Math.hypot(place.px - press.from.px, place.py - press.from.py) > SLIP[event.pointerType === "mouse" ? "mouse" : "finger"];
    if (press.slipped && press.index >= 0) drag(press.index, place);
  };
  canvas.onpointerup = () => {
    if (press && !press.slipped) click(press.from, press.index);
    drop();
  };
  canvas.onpointercancel = canvas.onpointerleave = drop;

  /** @param {boolean} settled */
  function update(settled) {
    const { points, coefficients } = stage.figure;
    // Leaving an open cell for the picture brings an answer in the middle of a press.
    if (!dragged && (settled || !dots.edited)) {
      dots.take(points);
      hovered = -1;
      if (press) press.index = nearest(press.from, press.pointerType);
    }
    // Coefficients of different bases have nothing between them.
    const before = basis;
    basis = JSON.stringify(panel.slice.basis);
    if (!isOpening) model.to(flat(coefficients ?? []), basis !== before);
  }

  /** Moves the opening on by one frame. @param {Wire.Opening} film */
  function learn(film) {
    played += clamp(performance.now() - playedAt, 0, LONGEST_FRAME_MS);
    playedAt = performance.now();
    const frame = Math.floor((played / OPENING_MS) * film.epochs.length);
    const isOver = frame >= film.epochs.length || press || dragged;
    if (isOver) isOpening = false;
    if (frame !== shownFrame || isOver) model.to(flat(isOver ? (stage.figure.coefficients ?? []) : film.coefficients[frame]));
    shownFrame = frame;
    write(hint, isOver ? words.hint : fill(words.learning, { epoch: count(film.epochs[frame]) }));
    stage.redraw();
  }

  function marks() {
    if (opening && isOpening) learn(stage.figure.opening ?? opening);
    if (opening && invitation) {
      invitation.node.hidden = isOpening;
      invitation.put(dots.x[opening.student], dots.y[opening.student]);
    }
    const now = model.now();
    const curves = stage.figure.coefficients?.length ?? 0;
    const coefficients = Array.from({ length: curves }, (_, i) => now.subarray((i * now.length) / curves, ((i + 1) * now.length) / curves));
    /** @type {Wire.Mark[]} */
    const moving = curves ? [{ kind: "model", coefficients }, dots.mark()] : [dots.mark()];
    if (curves && dots.inputs === 2) moving.unshift({ kind: "shade", coefficients: coefficients[0] });
    const ringed = dragged?.index ?? hovered;
    if (ringed >= 0) {
      const label = dragged ? dots.point(ringed).values.map((value) => number(value, 12)).join(", ") : "";
      moving.push({ kind: "points", x: [dots.x[ringed]], y: [dots.y[ringed]], color: "ink", size: 12, hollow: true, dy: -30, label });
    }
    return [moving];
  }

  return { update, marks };
}

/** @param {Float64Array[]} rows */
const flat = (rows) => rows.flatMap((row) => [...row]);

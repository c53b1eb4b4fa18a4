// Adding, moving, flipping and removing points on the picture. Python edits the table on release.

import { choice, element } from "./dom.js";
import { snapped } from "./panel.js";

const TOOLS = ["add1", "add0", "flip", "remove"];
const REACH = { mouse: 12, touch: 22 };
const SLIP = 4;

/** @param {import("./stage.js").Stage} stage */
export function editorScene(stage) {
  const { words } = stage.figure;
  const [panel] = stage.panels;
  const { canvas } = panel;
  /** @type {{x: number, y: number, label: number, row: number}[]} */
  let points = null;
  let [tool, grabbed, hovered, nextRow] = [TOOLS[0], null, null, 0];
  stage.controls.append(
    choice(words.tools, TOOLS.map((name) => words[name]), (i) => (tool = TOOLS[i])),
    element("p.caption", {}, words.hint),
  );

  /** The inputs' values at a place. With one input, the height is the class. */
  const inputsAt = ({ x, y }) => [snapped(panel.spec.x, x), snapped(panel.spec.y, y)].slice(0, stage.figure.inputs);
  const put = (point, [x, y = point.label]) => Object.assign(point, { x, y });

  function nearest({ px, py }, pointer) {
    const distance = (point) => Math.hypot(panel.px(point.x) - px, panel.py(point.y) - py);
    const close = points.filter((point) => distance(point) < (REACH[pointer] ?? REACH.touch));
    return close.sort((a, b) => distance(a) - distance(b))[0] ?? null;
  }

  function click(place, point) {
    if (point && tool === "flip") {
      point.label = 1 - point.label;
      put(point, inputsAt(point));
      stage.send("flip", { row: point.row, label: point.label });
    } else if (point && tool === "remove") {
      points = points.filter((other) => other !== point);
      for (const other of points) if (other.row > point.row) other.row -= 1;
      nextRow -= 1;
      stage.send("remove", { row: point.row });
    } else if (!point && place.inside && tool.startsWith("add")) {
      const label = Number(tool.at(-1));
      points.push(put({ label, row: nextRow++ }, inputsAt(place)));
      stage.send("add", { values: inputsAt(place), label });
    }
  }

  // A finger on a point drags it; anywhere else it still scrolls the page.
  canvas.addEventListener("touchstart", (event) => nearest(panel.locate(event.touches[0]), "touch") && event.preventDefault(), { passive: false });
  canvas.onpointerdown = (event) => {
    if (event.button !== 0) return;
    const from = panel.locate(event);
    grabbed = { from, point: nearest(from, event.pointerType), moved: false };
    canvas.setPointerCapture(event.pointerId);
  };
  canvas.onpointermove = (event) => {
    const place = panel.locate(event);
    hovered = grabbed ? grabbed.point : nearest(place, event.pointerType);
    canvas.style.cursor = hovered ? "grab" : "crosshair";
    if (grabbed) grabbed.moved ||= Math.hypot(place.px - grabbed.from.px, place.py - grabbed.from.py) > SLIP;
    if (grabbed?.moved && grabbed.point) put(grabbed.point, inputsAt(place));
    stage.redraw();
  };
  canvas.onpointerup = () => {
    if (!grabbed) return;
    const { from, point, moved } = grabbed;
    if (!moved) click(from, point);
    else if (point) stage.send("move", { row: point.row, values: inputsAt(point) });
    canvas.onpointercancel();
  };
  canvas.onpointercancel = canvas.onpointerleave = () => ((grabbed = hovered = null), stage.redraw());

  function update(settled) {
    if (!settled && points) return;
    const { x, y, classes, rows } = stage.figure.points;
    points = Array.from(x, (_, i) => ({ x: x[i], y: y[i], label: classes[i], row: rows[i] }));
    nextRow = stage.figure.table_rows;
    hovered = null;
  }

  function marks() {
    const column = (name) => points.map((point) => point[name]);
    const moving = [{ kind: "points", x: column("x"), y: column("y"), classes: column("label") }];
    if (hovered) {
      const label = [hovered.x, hovered.y].slice(0, stage.figure.inputs).join(", ");
      moving.push({ kind: "points", x: [hovered.x], y: [hovered.y], color: "ink", size: 12, hollow: true, dy: -26, label });
    }
    return [moving];
  }

  return { update, marks };
}

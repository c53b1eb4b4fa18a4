// Pointing at a point, or tapping it, tells which row it is and what the model makes of it.

import { element, fill, write } from "./dom.js";
import { crossEntropy, score, sigmoid } from "./model.js";
import { clamp, count, fixed } from "./numbers.js";

/** @import { Panel } from "./panel.js" */

/** How near, in pixels, counts as on a point. @param {string} pointerType */
export const reachOf = (pointerType) => (pointerType === "mouse" ? 12 : 22);

/**
 * @param {Panel} panel
 * @param {Record<string, string>} words
 * @param {(index: number) => number | undefined} sceneScore a row's z, if the scene knows it
 * @returns {() => void} brings the tooltip up to date with the frame just drawn
 */
export function tooltip(panel, words, sceneScore) {
  const node = element("p.tip", { role: "status", hidden: true });
  panel.node.append(node);
  /** @type {{px: number, py: number, reach: number} | null} */
  let pointer = null;

  /** @param {PointerEvent} event */
  function point(event) {
    const isDragging = event.type === "pointermove" && event.buttons > 0;
    pointer = event.target === panel.canvas && !isDragging ? { ...panel.locate(event), reach: reachOf(event.pointerType) } : null;
    refresh();
  }
  panel.node.addEventListener("pointermove", point);
  panel.node.addEventListener("pointerup", point);
  // A finger leaves as soon as it lifts, so what it tapped stays until the next tap.
  const clear = () => ((pointer = null), refresh());
  panel.node.addEventListener("pointerleave", (event) => event.pointerType === "mouse" && clear());
  panel.canvas.addEventListener("blur", clear);

  /** @type {(marks: Wire.Mark[], mark: Wire.Points, i: number) => number | undefined} */
  function scoreOf(marks, mark, i) {
    const known = sceneScore(i) ?? mark.z?.[i];
    const model = marks.findLast((each) => each.kind === "model");
    if (known !== undefined || !model || !panel.slice.complete) return known;
    return score(model.basis ?? panel.slice.basis, model.coefficients[mark.groups?.[i] ?? 0], mark.x[i], mark.y[i]);
  }

  /** @type {(marks: Wire.Mark[], mark: Wire.Points, i: number) => string[]} */
  function linesFor(marks, mark, i) {
    const { x, y, rows, classes, tips } = mark;
    if (!rows || !classes) return [tips?.[i] ?? ""];
    const here = mark.counts?.[i] ?? x.filter((_, j) => x[j] === x[i] && y[j] === y[i] && classes[j] === classes[i]).length;
    const z = scoreOf(marks, mark, i);
    return [
      fill(mark.held_out?.[i] ? words.held_out_row : words.row, { row: count(rows[i] + 1) }),
      ...Object.entries(mark.cells ?? {}).map(([name, cells]) => `${name}: ${cells[i]}`),
      z === undefined ? "" : fill(words.row_score, { p: fixed(sigmoid(z)), loss: fixed(crossEntropy(z, classes[i])) }),
      here > 1 ? fill(words.more_here, { more: count(here - 1) }) : "",
    ];
  }

  function refresh() {
    const marks = [...panel.spec.marks, ...panel.moving];
    let found = null;
    let nearest = pointer?.reach ?? 0;
    for (const mark of marks) {
      if (!pointer || mark.kind !== "points" || !(mark.rows || mark.tips)) continue;
      for (let i = 0; i < mark.x.length; i++) {
        const [x, y] = [panel.px(mark.x[i]), panel.py(mark.y[i])];
        // Of two classes at one place, class 1 is drawn to the right.
        const distance = Math.hypot(x + (mark.classes?.[i] ?? 0) / 100 - pointer.px, y - pointer.py);
        if (distance < nearest && panel.contains(x, y)) [found, nearest] = [{ mark, i, x, y }, distance];
      }
    }
    if (node.hidden !== !found) node.hidden = !found;
    if (!found) return;
    write(node, linesFor(marks, found.mark, found.i).filter(Boolean).join("\n"));
    const { offsetWidth, offsetHeight } = node;
    const [x, y] = [found.x * panel.theme.scale, found.y * panel.theme.scale];
    const [left, top] = [x - offsetWidth / 2, y - offsetHeight - 16 < 0 ? y + 16 : y - offsetHeight - 16];
    node.style.translate = `${clamp(left, 0, panel.node.clientWidth - offsetWidth)}px ${Math.min(top, panel.node.clientHeight - offsetHeight)}px`;
  }

  return refresh;
}

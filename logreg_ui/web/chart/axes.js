// What surrounds a plot: its title, key, axes and grid. Python chooses the ticks.

import { CLASS_SHAPES, shadeOf } from "./marks.js";

const ROW = 22;

/** Shortens text that would not fit. */
export function fitted(pen, text, width) {
  if (pen.measureText(text).width <= width) return text;
  let kept = text.slice(0, 120);
  while (kept && pen.measureText(`${kept}…`).width > width) kept = kept.slice(0, -1);
  return `${kept}…`;
}

/** Paints the title and key in rows across the top, and returns the height they took. */
function paintHeader(pen, panel) {
  const { title, key = [] } = panel.spec;
  let [x, y] = [0, ROW / 2];
  pen.textAlign = "left";
  pen.fillStyle = panel.color("ink");
  if (title) {
    pen.font = panel.font(15, 700);
    pen.fillText(fitted(pen, title, panel.width), x, y);
    x += pen.measureText(title).width + 18;
  }
  pen.font = panel.font(14);
  for (const item of key) {
    const label = fitted(pen, item.label, Math.max(panel.width / 2 - 30, 130));
    const swatch = item.ramp ? 56 : 16;
    const width = swatch + 4 + pen.measureText(label).width;
    if (x > 0 && x + width > panel.width) [x, y] = [0, y + ROW];
    if (item.ramp) {
      for (let i = 0; i < swatch; i++) {
        pen.fillStyle = shadeOf(panel, i / (swatch - 1));
        pen.fillRect(x + i, y - 6, 1, 12);
      }
    } else if (item.class === undefined) panel.stamp(pen, item.shape, item.color, 5.5, x + 8, y, item.hollow);
    else panel.stamp(pen, CLASS_SHAPES[item.class], `class${item.class}`, 5.5, x + 8, y);
    pen.fillStyle = panel.color("ink");
    pen.fillText(label, x + swatch + 4, y);
    x += width + 14;
  }
  return title || key.length ? y + ROW / 2 + 6 : 8;
}

/** Paints everything around the plot, and sets `panel.box` to the room that is left. */
export function paintAxes(pen, panel) {
  const { x, y } = panel.spec;
  pen.textBaseline = "middle";
  const top = paintHeader(pen, panel);
  pen.font = panel.font(14);
  const left = Math.ceil(Math.max(...y.ticks.map(([, text]) => pen.measureText(text).width), 8)) + 32;
  const [right, bottom] = [panel.width - 10, panel.height - 46];
  panel.box = { left, top, right, bottom, width: right - left, height: bottom - top };

  const rule = (...rectangle) => {
    pen.globalAlpha = 0.09;
    pen.fillRect(...rectangle);
    pen.globalAlpha = 0.8;
  };
  pen.fillStyle = panel.color("ink");
  pen.textAlign = "right";
  for (const [value, text] of y.ticks) {
    rule(left, Math.round(panel.py(value)), right - left, 1);
    pen.fillText(text, left - 6, panel.py(value));
  }
  pen.textAlign = "center";
  let taken = -Infinity;
  for (const [value, text] of x.ticks) {
    rule(Math.round(panel.px(value)), top, 1, bottom - top);
    const half = pen.measureText(text).width / 2;
    const at = Math.min(panel.px(value), panel.width - half);
    if (at - half < taken + 8) continue;
    pen.fillText(text, at, bottom + 14);
    taken = at + half;
  }
  pen.globalAlpha = 0.35;
  pen.fillRect(left, bottom, right - left, 1);
  pen.fillRect(left, top, 1, bottom - top);

  pen.globalAlpha = 1;
  pen.font = panel.font(15, 600);
  pen.fillText(fitted(pen, x.label, right - left), (left + right) / 2, bottom + 35);
  pen.save();
  pen.translate(10, (top + bottom) / 2);
  pen.rotate(-Math.PI / 2);
  pen.fillText(fitted(pen, y.label, bottom - top + 30), 0, 0);
  pen.restore();
}

// One chart. Its axes and still marks are painted once; each frame adds only the moving marks.

import { fitted, paintAxes } from "./axes.js";
import { clamp, element } from "./dom.js";
import { PAINTERS, SHAPES } from "./marks.js";

/** Each scale's way in and out. `log1p` has room for epoch 0. */
const SCALES = {
  linear: [(value) => value, (value) => value],
  log: [(value) => Math.log(Math.max(value, 1e-300)), Math.exp],
  log1p: [Math.log1p, Math.expm1],
};
// Canvases drop paths with enormous coordinates.
const FAR = 1e4;

function share(axis, value) {
  const [to] = SCALES[axis.scale];
  const low = to(axis.range[0]);
  return clamp((to(value) - low) / (to(axis.range[1]) - low), -FAR, FAR);
}

function valueAt(axis, fraction) {
  const [to, from] = SCALES[axis.scale];
  return from(to(axis.range[0]) * (1 - fraction) + to(axis.range[1]) * fraction);
}

/** Where a label may go, the best place first. One that names a point stays next to it. */
function candidates({ minor, owner, x, y }, half) {
  if (minor) return [[x, y]];
  if (!owner) return [0, -17, 17, -34, 34, -51, 51].map((shift) => [x, y + shift]);
  const gap = owner[1] - y;
  const beside = half + Math.max(Math.abs(gap) - 7, 9);
  return [[x, y], [x, owner[1] + gap], [owner[0] + beside, owner[1]], [owner[0] - beside, owner[1]]];
}

export class Panel {
  constructor() {
    this.canvas = element("canvas", { role: "img" });
    this.node = element("div.panel", {}, this.canvas);
    this.still = document.createElement("canvas");
    this.stamps = new Map();
    this.box = null;
  }

  px = (value) => this.box.left + share(this.spec.x, value) * this.box.width;
  py = (value) => this.box.bottom - share(this.spec.y, value) * this.box.height;
  dataX = (pixel) => valueAt(this.spec.x, (pixel - this.box.left) / this.box.width);
  dataY = (pixel) => valueAt(this.spec.y, (this.box.bottom - pixel) / this.box.height);
  color = (name) => this.theme.colors[name ?? "model"];
  font = (size, weight = 400) => `${weight} ${size}px ${this.theme.font}`;

  /** Where a pointer is: in pixels, and as the nearest place within the axes. */
  locate({ clientX, clientY }) {
    const frame = this.canvas.getBoundingClientRect();
    const [px, py] = [clientX - frame.left, clientY - frame.top];
    const { left, right, top, bottom } = this.box;
    const inside = px >= left && px <= right && py >= top && py <= bottom;
    return { px, py, inside, x: this.dataX(clamp(px, left, right)), y: this.dataY(clamp(py, top, bottom)) };
  }

  /** Takes a new description, size or theme, and repaints the still layer. */
  set(spec, theme) {
    Object.assign(this, { spec, theme, width: this.node.clientWidth, height: this.node.clientHeight });
    this.canvas.ariaLabel = spec.alt;
    this.box = null;
    if (!this.width) return;
    this.pointSize = spec.crowd > 400 ? 3 : spec.crowd > 60 ? 4.5 : 7;
    this.stamps.clear();
    for (const canvas of [this.canvas, this.still]) {
      canvas.width = Math.round(this.width * devicePixelRatio);
      canvas.height = Math.round(this.height * devicePixelRatio);
      canvas.getContext("2d").scale(devicePixelRatio, devicePixelRatio);
    }
    const pen = this.still.getContext("2d");
    paintAxes(pen, this);
    [this.labels, this.obstacles] = [[], []];
    this.paint(pen, spec.marks.filter(({ kind }) => kind !== "shade"));
    this.stillLabels = this.labels;
  }

  /** Draws one frame: shading underneath, then the still layer, the moving marks and the words. */
  draw(marks = []) {
    if (!this.box) return;
    const pen = this.canvas.getContext("2d");
    pen.clearRect(0, 0, this.width + 1, this.height + 1);
    this.labels = [...this.stillLabels];
    this.paint(pen, [...this.spec.marks, ...marks].filter(({ kind }) => kind === "shade"));
    pen.drawImage(this.still, 0, 0, this.still.width / devicePixelRatio, this.still.height / devicePixelRatio);
    this.paint(pen, marks.filter(({ kind }) => kind !== "shade"));
    this.paintLabels(pen);
  }

  paint(pen, marks) {
    pen.save();
    pen.beginPath();
    pen.rect(this.box.left, this.box.top, this.box.width, this.box.height);
    pen.clip();
    pen.lineJoin = "round";
    for (const mark of marks) {
      pen.strokeStyle = pen.fillStyle = this.color(mark.color);
      pen.globalAlpha = mark.alpha ?? 1;
      pen.beginPath();
      PAINTERS[mark.kind](pen, this, mark);
    }
    pen.restore();
  }

  /** Draws a point from a small ready-made picture, which is far quicker than tracing it. */
  stamp(pen, shape, color, size, x, y, hollow = false) {
    const key = `${shape} ${color} ${size} ${hollow}`;
    const reach = Math.ceil(size * 1.4 + 2);
    if (!this.stamps.has(key)) {
      const side = Math.ceil(2 * reach * devicePixelRatio);
      const ink = element("canvas", { width: side, height: side }).getContext("2d");
      ink.scale(devicePixelRatio, devicePixelRatio);
      SHAPES[shape](ink, reach, reach, size);
      ink.fillStyle = this.color(color);
      ink.strokeStyle = this.color(hollow ? color : "paper");
      ink.lineWidth = size < 6.5 ? (hollow ? 1.25 : 0.75) : hollow ? 2 : 1.5;
      if (!hollow) ink.fill();
      ink.stroke();
      this.stamps.set(key, ink.canvas);
    }
    const snap = (pixel) => Math.round((pixel - reach) * devicePixelRatio) / devicePixelRatio;
    const picture = this.stamps.get(key);
    const side = picture.width / devicePixelRatio;
    pen.drawImage(picture, snap(x), snap(y), side, side);
  }

  /** Asks for a mark's label near a place on the chart: `dy` below it, to the left or right `side`. */
  label({ label, color, minor, owner, side = 0, dy = -16 }, x, y) {
    const { left, right, top, bottom } = this.box;
    const near = x >= left - 2 && x <= right + 2 && y >= top - 2 && y <= bottom + 2;
    if (label && near) this.labels.push({ label, color, minor, owner, side, x, y: y + dy });
  }

  paintLabels(pen) {
    const { left, right, top, bottom, width } = this.box;
    const placed = [];
    const obstacles = [...this.obstacles, ...this.labels.map(({ owner }) => owner).filter(Boolean)];
    Object.assign(pen, { textAlign: "center", textBaseline: "middle" });
    // A label moves to clear other labels and the data. A minor one comes last, and is dropped instead.
    for (const { label, color, minor, owner, side, x, y } of this.labels.toSorted((a, b) => !!a.minor - !!b.minor)) {
      pen.font = minor ? this.font(13) : this.font(14, 600);
      const text = fitted(pen, label, width - 8);
      const half = pen.measureText(text).width / 2 + 3;
      const free = ([across, at]) => placed.every((other) => Math.abs(other.at - at) > 15 || Math.abs(other.across - across) > other.half + half);
      const clear = ([across, at]) => obstacles.every(([px, py]) => Math.abs(py - at) > 15 || Math.abs(px - across) > half + 6);
      const spots = candidates({ minor, owner, x: x + side * (half + 8), y }, half)
        .map(([across, at]) => [clamp(across, left + half, right - half), clamp(at, top + 9, bottom - 9)])
        .filter(free);
      const [across, at] = spots.find(clear) ?? (minor ? null : spots[0]) ?? [];
      if (at === undefined) continue;
      placed.push({ across, at, half });
      pen.fillStyle = `${this.color("paper")}cc`;
      pen.beginPath();
      pen.roundRect(across - half, at - 9, 2 * half, 17, 4);
      pen.fill();
      pen.fillStyle = this.color(color);
      pen.fillText(text, across, at);
    }
  }

  /**
   * A button on the chart that can be dragged, or moved with the arrow keys.
   * @param {string} name
   * @param {(x: number, y: number) => void} move
   * @param {() => void} release
   */
  handle(name, move, release) {
    const node = element("button.handle", { ariaLabel: name, title: name });
    let place;
    node.onpointerdown = (event) => node.setPointerCapture(event.pointerId);
    node.onpointermove = (event) => {
      if (!node.hasPointerCapture(event.pointerId)) return;
      const { x, y } = this.locate(event);
      move(x, y);
    };
    node.onlostpointercapture = release;
    node.onkeydown = (event) => {
      const step = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] }[event.key];
      if (!step) return;
      event.preventDefault();
      const nudged = (axis, i) => valueAt(axis, clamp(share(axis, place[i]) + step[i] / 50, 0, 1));
      place = [nudged(this.spec.x, 0), nudged(this.spec.y, 1)];
      move(...place);
      release();
    };
    this.node.append(node);
    const put = (x, y) => {
      place = [x, y];
      if (this.box) node.style.transform = `translate(${this.px(x)}px, ${this.py(y)}px)`;
    };
    return { node, put };
  }
}

/** Rounds a dragged value to the axis's grain, so that it reads as a person would type it. */
export function snapped(axis, value) {
  return Number((Math.round(value / axis.grain) * axis.grain).toPrecision(15));
}

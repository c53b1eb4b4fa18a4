// One chart. Its axes and still marks are painted once; each frame adds only the moving marks.

import { paintAxes } from "./axes.js";
import { element, penOf } from "./dom.js";
import { paintLabels } from "./labels.js";
import { paintMarks } from "./marks.js";
import { clamp } from "./numbers.js";
import { shareOf, valueAt } from "./scales.js";

/** @typedef {{colors: Record<string, string>, font: string, scale: number}} Theme `scale` enlarges everything */

/** @type {Record<string, number[] | undefined>} */
export const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

/** @param {Wire.Mark} mark */
const isBackdrop = ({ kind }) => kind === "shade" || kind === "heat";

export class Panel {
  canvas = element("canvas", { role: "img" });
  node = element("div.panel", {}, this.canvas);
  /** @type {Theme} */
  theme = { colors: {}, font: "", scale: 1 };
  width = 0;
  height = 0;
  density = 1;
  pointSize = 7;
  box = { left: 0, top: 0, right: 1, bottom: 1, width: 1, height: 1 };
  /** @type {Map<string, HTMLCanvasElement>} */
  stamps = new Map();
  /** @type {import("./labels.js").Wanted[]} */
  labels = [];
  /** @type {number[][]} */
  obstacles = [];
  /** @type {number[][]} where each row was drawn, and how large: [x, y, size] */
  spots = [];
  /** @type {Wire.Mark[]} the moving marks of the last frame */
  moving = [];
  #still = element("canvas");
  /** @type {import("./labels.js").Wanted[] | null} null when the still layer is out of date */
  #stillLabels = null;

  /** @param {Wire.Panel} spec */
  constructor(spec) {
    this.spec = spec;
    // The axes as they are on screen: those of `spec`, or zoomed copies.
    this.x = spec.x;
    this.y = spec.y;
  }

  /** @param {number} value */
  px = (value) => this.box.left + shareOf(this.x, value) * this.box.width;
  /** @param {number} value */
  py = (value) => this.box.bottom - shareOf(this.y, value) * this.box.height;
  /** @param {number} pixel */
  dataX = (pixel) => valueAt(this.x, (pixel - this.box.left) / this.box.width);
  /** @param {number} pixel */
  dataY = (pixel) => valueAt(this.y, (this.box.bottom - pixel) / this.box.height);
  /** @param {Wire.Color} [name] */
  color = (name) => this.theme.colors[name ?? "model"];
  /** @param {number} size */
  font = (size, weight = 400) => `${weight} ${size}px ${this.theme.font}`;
  /** @type {(px: number, py: number, slack?: number) => boolean} */
  contains = (px, py, slack = 0) => px >= this.box.left - slack && px <= this.box.right + slack && py >= this.box.top - slack && py <= this.box.bottom + slack;

  get visible() {
    return this.width > 0;
  }

  get isZoomed() {
    return this.x !== this.spec.x;
  }

  get slice() {
    if (!this.spec.slice) throw new Error(`The panel "${this.spec.name}" has no slice to paint a model on.`);
    return this.spec.slice;
  }

  /**
   * Where a pointer is: in pixels, and as the nearest place within the axes.
   * @param {{clientX: number, clientY: number}} pointer
   */
  locate({ clientX, clientY }) {
    const frame = this.canvas.getBoundingClientRect();
    const [px, py] = [(clientX - frame.left) / this.theme.scale, (clientY - frame.top) / this.theme.scale];
    const { left, right, top, bottom } = this.box;
    return { px, py, inside: this.contains(px, py), x: this.dataX(clamp(px, left, right)), y: this.dataY(clamp(py, top, bottom)) };
  }

  /**
   * Takes a new description. A zoom stays while it is still a view of the same thing.
   * @param {Wire.Panel} spec
   */
  describe(spec) {
    /** @type {(seen: Wire.Axis, whole: Wire.Axis) => boolean} */
    const fits = (seen, whole) => seen.label === whole.label && seen.scale === whole.scale && seen.range[0] < whole.range[1] && seen.range[1] > whole.range[0];
    const stays = this.isZoomed && fits(this.x, spec.x) && fits(this.y, spec.y);
    this.spec = spec;
    this.canvas.ariaLabel = spec.alt;
    if (stays) this.look(this.x, this.y);
    else this.look();
  }

  /** Shows part of the chart or, with no arguments, all of it. */
  look(x = this.spec.x, y = this.spec.y) {
    [this.x, this.y, this.#stillLabels] = [x, y, null];
    this.node.classList.toggle("lx-zoomed", this.isZoomed);
  }

  /**
   * Takes the theme and the room that there is now, and lays out the axes.
   * @param {Theme} theme
   */
  fit(theme) {
    const { clientWidth, clientHeight } = this.node;
    Object.assign(this, { theme, width: clientWidth / theme.scale, height: clientHeight / theme.scale, density: devicePixelRatio * theme.scale });
    const crowd = this.spec.crowd * (this.width < 450 ? 2 : 1);
    this.pointSize = crowd > 400 ? 3 : crowd > 60 ? 4.5 : 7;
    this.stamps.clear();
    if (!this.visible) return;
    const [width, height] = [clientWidth, clientHeight].map((length) => Math.round(length * devicePixelRatio));
    for (const canvas of [this.canvas, this.#still]) {
      if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
      penOf(canvas).setTransform(this.density, 0, 0, this.density, 0, 0);
    }
    this.#stillLabels = null;
  }

  /** Brings the axes and the still marks up to date. Scenes may then ask where things are. */
  prepare() {
    if (this.#stillLabels || !this.visible) return;
    const pen = penOf(this.#still);
    pen.clearRect(0, 0, this.width + 1, this.height + 1);
    [this.labels, this.obstacles] = [[], []];
    paintAxes(pen, this);
    paintMarks(pen, this, this.spec.marks.toSorted((a, b) => Number(isBackdrop(b)) - Number(isBackdrop(a))));
    this.#stillLabels = this.labels;
  }

  /**
   * Draws one frame: moving shading, then the still layer, the other moving marks and the words.
   * @param {Wire.Mark[]} marks
   */
  draw(marks) {
    this.moving = marks;
    if (!this.visible || !this.#stillLabels) return;
    const pen = penOf(this.canvas);
    pen.clearRect(0, 0, this.width + 1, this.height + 1);
    this.labels = [...this.#stillLabels];
    paintMarks(pen, this, marks.filter(isBackdrop));
    pen.drawImage(this.#still, 0, 0, this.#still.width / this.density, this.#still.height / this.density);
    paintMarks(pen, this, marks.filter((mark) => !isBackdrop(mark)));
    paintLabels(pen, this);
  }

  /**
   * Asks for a mark's label near a place on the chart. `owner` is the point that it names.
   * @type {(style: Wire.Style, x: number, y: number, owner?: number[]) => void}
   */
  label(style, x, y, owner) {
    if (style.label && this.contains(x, y, 2)) this.labels.push({ text: style.label, style, owner, x, y: y + (style.dy ?? -16) });
  }

  /**
   * A button on the chart that can be dragged, or moved with the arrow keys.
   * @param {string} name
   * @param {(x: number, y: number) => void} move
   * @param {() => void} release
   */
  handle(name, move, release) {
    const node = element("button.handle", { ariaLabel: name, title: name });
    let place = [0, 0];
    node.onpointerdown = (event) => node.setPointerCapture(event.pointerId);
    node.onpointermove = (event) => {
      if (!node.hasPointerCapture(event.pointerId)) return;
      const { x, y } = this.locate(event);
      move(x, y);
    };
    node.onlostpointercapture = release;
    node.onkeydown = (event) => {
      const step = ARROWS[event.key];
      if (!step) return;
      event.preventDefault();
      place = [this.x, this.y].map((axis, i) =>
        axis.whole ? clamp(place[i] + step[i], ...axis.range) : valueAt(axis, clamp(shareOf(axis, place[i]) + step[i] / 50, 0, 1)),
      );
      move(place[0], place[1]);
      release();
    };
    this.node.append(node);
    /** @type {(x: number, y: number) => void} */
    const put = (x, y) => {
      place = [x, y];
      node.style.translate = `${this.px(x) * this.theme.scale}px ${this.py(y) * this.theme.scale}px`;
      node.style.visibility = this.isZoomed && !this.contains(this.px(x), this.py(y), 12) ? "hidden" : "";
    };
    return { node, put };
  }
}

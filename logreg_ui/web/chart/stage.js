// A figure on the page: its panels, the scene that moves them, and saving it as a picture.

import { choice, element, penOf } from "./dom.js";
import { Panel } from "./panel.js";
import { tooltip } from "./tooltip.js";
import { zoomable } from "./zoom.js";

/**
 * What a module in scenes/ makes, by its default export, from a stage.
 * @typedef {object} Scene
 * @property {(settled: boolean) => void} update takes a new `stage.figure`. Unless `settled`,
 *   the user has moved on since Python made it, and its positions are stale.
 * @property {() => Wire.Mark[][]} marks the moving marks of each panel, for one frame
 * @property {(index: number) => number | undefined} [score] a drawn row's z, for its tooltip
 * @property {() => string} [caption] written under the PNG
 * @property {() => void} [stop]
 */
/**
 * The way to Python. `stream` is for the middle of a drag: it keeps one request in flight, and
 * sends only the newest of those that waited. End the drag with `send`.
 * @typedef {Record<"send" | "stream", (name: string, details: object) => void>} Link
 */
/** @typedef {{scene: string, palette: Record<string, string[]>, only: string[] | null, offline: boolean}} Envelope */

const ARRAYS = { u1: Uint8Array, i2: Int16Array, i4: Int32Array, f4: Float32Array, f8: Float64Array };

/** @type {(values: Float64Array, shape: number[]) => unknown} */
function shaped(values, [length, ...inner]) {
  const size = values.length / length;
  return inner.length ? Array.from({ length }, (_, i) => shaped(values.subarray(i * size, (i + 1) * size), inner)) : values;
}

/**
 * Turns Python's packed arrays back into numbers.
 * @param {any} value
 * @returns {any}
 */
export function unpack(value) {
  if (value === null || typeof value !== "object") return value;
  if (Array.isArray(value)) return value.map(unpack);
  if (typeof value.$array !== "string") {
    return Object.fromEntries(Object.entries(value).map(([name, item]) => [name, unpack(item)]));
  }
  const text = atob(value.$array);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return shaped(new Float64Array(new ARRAYS[/** @type {keyof typeof ARRAYS} */ (value.type)](bytes.buffer)), value.shape);
}

/** @template {Wire.Figure} [Figure=Wire.Figure] */
export class Stage {
  controls = element("div.controls");
  /** Whether a pointer is down in the figure. */
  held = false;
  #frame = 0;
  #fontsWereLate = false;

  /**
   * @param {Element} parent
   * @param {Figure & Envelope} figure
   * @param {(stage: Stage<Figure>) => Scene} makeScene
   * @param {Link} [link] none for a figure that is offline
   */
  constructor(parent, figure, makeScene, link = { send() {}, stream() {} }) {
    this.figure = figure;
    this.send = link.send;
    this.stream = link.stream;
    const { words } = figure;
    this.panels = figure.panels.map((spec) => new Panel(spec));
    const named = this.panels.filter(({ spec }) => this.shows(spec.name));
    const shown = named.length ? named : this.panels;
    const save = element("button.save", { onclick: () => this.save(), title: words.save, ariaLabel: words.save }, "PNG");
    this.charts = element("div.charts", {}, ...shown.map((panel) => panel.node), save);
    this.node = element(`div.figure.${figure.scene}.${figure.size}`, {}, this.charts, this.controls);
    this.charts.hidden = !shown.length;
    if (shown.length > 1) this.node.prepend(tabs(words.charts, shown));
    parent.append(this.node);

    this.node.onpointerdown = () => {
      this.held = true;
      const letGo = new AbortController();
      const release = () => ((this.held = false), letGo.abort());
      for (const name of ["pointerup", "pointercancel"]) addEventListener(name, release, { signal: letGo.signal });
    };
    for (const panel of shown) zoomable(panel, words, () => this.redraw());
    /** @type {(() => void)[]} */
    this.tooltips = shown.map((panel) => tooltip(panel, words, (index) => this.scene.score?.(index)));
    this.observer = new ResizeObserver(() => {
      if (shown.some(({ width, height, node, theme }) => width !== node.clientWidth / theme.scale || height !== node.clientHeight / theme.scale)) this.repaint();
    });
    shown.forEach((panel) => this.observer.observe(panel.node));
    document.fonts.ready.then(() => this.#fontsWereLate && this.repaint());
    /** @type {Scene} */
    this.scene = makeScene(this);
  }

  /**
   * Whether a part is wanted. A lesson names only some.
   * @param {string} part
   */
  shows(part) {
    return this.figure.only?.includes(part) ?? true;
  }

  /**
   * Adds controls under a part's name, if that part is wanted.
   * @param {string} part
   * @param {...Node} nodes
   */
  add(part, ...nodes) {
    if (this.shows(part)) this.controls.append(...nodes);
  }

  /** @param {Figure & Envelope} figure */
  update(figure, acknowledged = true) {
    this.figure = figure;
    this.panels.forEach((panel, i) => panel.describe(figure.panels[i]));
    this.scene.update(acknowledged && !this.held);
    this.repaint();
    this.node.dataset.drawn = String(performance.now());
  }

  /** Paints everything again, in the theme and at the size that there is now. */
  repaint() {
    if (!this.node.isConnected) return;
    const style = getComputedStyle(this.node);
    const dark = Number(style.color.match(/\d+/)?.[0]) > 128;
    const colors = Object.fromEntries(Object.entries(this.figure.palette).map(([name, pair]) => [name, pair[Number(dark)]]));
    for (const [name, color] of Object.entries(colors)) this.node.style.setProperty(`--lx-${name}`, color);
    this.#fontsWereLate = document.fonts.status === "loading";
    const theme = { colors, font: style.fontFamily, scale: Number(style.getPropertyValue("--lx-scale")) || 1 };
    for (const panel of this.panels) panel.fit(theme);
    this.draw();
  }

  /** Draws before the next frame, once, however often it is asked. */
  redraw() {
    this.#frame ||= requestAnimationFrame(() => this.draw());
  }

  draw() {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    for (const panel of this.panels) panel.prepare();
    const marks = this.scene.marks();
    this.panels.forEach((panel, i) => panel.draw(marks[i] ?? []));
    for (const refresh of this.tooltips) refresh();
  }

  save() {
    const panels = this.panels.filter((panel) => panel.visible);
    const [first] = panels;
    const caption = this.scene.caption?.() ?? "";
    const margin = Math.round(16 * first.density);
    const width = panels.reduce((sum, { canvas }) => sum + canvas.width + margin, margin);
    const height = Math.max(...panels.map(({ canvas }) => canvas.height)) + (caption ? 4 : 2) * margin;
    const picture = element("canvas", { width, height });
    const pen = penOf(picture);
    pen.fillStyle = first.color("paper");
    pen.fillRect(0, 0, width, height);
    panels.reduce((x, { canvas }) => (pen.drawImage(canvas, x, margin), x + canvas.width + margin), margin);
    Object.assign(pen, { fillStyle: first.color("ink"), font: first.font(margin, 600) });
    pen.fillText(caption, margin, height - margin, width - 2 * margin);
    element("a", { href: picture.toDataURL(), download: `${this.figure.name}.png` }).click();
  }

  remove() {
    this.scene.stop?.();
    cancelAnimationFrame(this.#frame);
    this.observer.disconnect();
    this.node.remove();
  }
}

/**
 * On a phone the panels show one at a time, so that the controls stay in view.
 * @param {string} name
 * @param {Panel[]} panels
 */
function tabs(name, panels) {
  /** @param {number} chosen */
  const show = (chosen) => panels.forEach((panel, i) => panel.node.classList.toggle("lx-away", i !== chosen));
  show(0);
  const node = choice(name, panels.map(({ spec }) => spec.tab ?? spec.title ?? spec.y.label), show);
  node.classList.add("lx-tabs");
  return node;
}

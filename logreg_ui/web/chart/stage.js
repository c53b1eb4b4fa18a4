// A figure on the page: its panels, the scene that moves them, and saving it as a picture.

import { choice, element } from "./dom.js";
import { Panel } from "./panel.js";
import { boundaryScene } from "./scene-boundary.js";
import { descentScene } from "./scene-descent.js";
import { editorScene } from "./scene-editor.js";
import { flipbookScene } from "./scene-flipbook.js";
import { lossesScene } from "./scene-losses.js";
import { sigmoidScene } from "./scene-sigmoid.js";

/**
 * @typedef {object} Scene
 * @property {(settled: boolean) => void} update takes a new `stage.figure`. Unless `settled`,
 *   the user has moved on since Python made it, and its positions are stale.
 * @property {() => object[][]} marks the moving marks of each panel, for one frame
 * @property {() => void} [stop]
 */

/** @type {Object<string, (stage: Stage) => Scene>} */
const SCENES = {
  still: () => ({ update() {}, marks: () => [] }),
  boundary: boundaryScene,
  descent: descentScene,
  editor: editorScene,
  flipbook: flipbookScene,
  losses: lossesScene,
  sigmoid: sigmoidScene,
};

/** Turns Python's base64 arrays back into numbers. */
export function unpack(value) {
  if (value === null || typeof value !== "object") return value;
  if (Array.isArray(value)) return value.map(unpack);
  if (typeof value.doubles !== "string") {
    return Object.fromEntries(Object.entries(value).map(([name, item]) => [name, unpack(item)]));
  }
  const text = atob(value.doubles);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return new Float64Array(bytes.buffer);
}

export class Stage {
  /** @param {(name: string, details: object) => void} send reports to Python */
  constructor(parent, figure, send) {
    Object.assign(this, { figure, send, held: false, frame: 0 });
    this.panels = figure.panels.map(() => new Panel());
    this.charts = element("div.charts", {}, ...this.panels.map((panel) => panel.node));
    this.controls = element("div.controls");
    const save = element("button.save", { onclick: () => this.save(), title: figure.words.save }, "PNG");
    save.ariaLabel = figure.words.save;
    this.charts.append(save);
    this.node = element(`div.figure.${figure.scene}.${figure.size ?? "large"}`, {}, this.charts, this.controls);
    if (this.panels.length > 1) this.node.prepend(this.tabs());
    parent.append(this.node);

    this.node.onpointerdown = () => {
      this.held = true;
      const letGo = new AbortController();
      const release = () => ((this.held = false), letGo.abort());
      for (const name of ["pointerup", "pointercancel"]) addEventListener(name, release, { signal: letGo.signal });
    };
    this.scene = SCENES[figure.scene](this);
    this.observer = new ResizeObserver(() => {
      if (this.panels.some((p) => p.width !== p.node.clientWidth || p.height !== p.node.clientHeight)) this.repaint();
    });
    this.panels.forEach((panel) => this.observer.observe(panel.node));
    document.fonts.ready.then(() => this.fontsWereLate && this.repaint());
  }

  /** On a phone the panels show one at a time, so that the controls stay in view. */
  tabs() {
    const show = (chosen) => this.panels.forEach((panel, i) => panel.node.classList.toggle("lx-away", i !== chosen));
    show(0);
    const tabs = choice(this.figure.words.charts, this.figure.panels.map(({ tab, title }) => tab ?? title), show);
    tabs.classList.add("lx-tabs");
    return tabs;
  }

  update(figure, acknowledged) {
    this.figure = figure;
    this.scene.update(acknowledged && !this.held);
    this.repaint();
    this.node.dataset.drawn = String(performance.now());
  }

  repaint() {
    if (!this.node.isConnected) return;
    const style = getComputedStyle(this.node);
    const dark = Number(style.color.match(/\d+/)[0]) > 128;
    const colors = Object.fromEntries(Object.entries(this.figure.palette).map(([name, pair]) => [name, pair[+dark]]));
    for (const [name, color] of Object.entries(colors)) this.node.style.setProperty(`--lx-${name}`, color);
    this.fontsWereLate = document.fonts.status === "loading";
    this.panels.forEach((panel, i) => panel.set(this.figure.panels[i], { colors, font: style.fontFamily }));
    this.draw();
  }

  /** Draws before the next frame, once, however often it is asked. */
  redraw() {
    this.frame ||= requestAnimationFrame(() => this.draw());
  }

  draw() {
    cancelAnimationFrame(this.frame);
    this.frame = 0;
    const marks = this.scene.marks();
    this.panels.forEach((panel, i) => panel.draw(marks[i]));
  }

  save() {
    const canvases = this.panels.filter((panel) => panel.box).map((panel) => panel.canvas);
    const margin = 16 * devicePixelRatio;
    const width = canvases.reduce((sum, canvas) => sum + canvas.width + margin, margin);
    const picture = element("canvas", { width, height: canvases[0].height + 2 * margin });
    const pen = picture.getContext("2d");
    pen.fillStyle = this.panels[0].color("paper");
    pen.fillRect(0, 0, picture.width, picture.height);
    canvases.reduce((x, canvas) => (pen.drawImage(canvas, x, margin), x + canvas.width + margin), margin);
    element("a", { href: picture.toDataURL(), download: `${this.figure.name ?? this.figure.scene}.png` }).click();
  }

  remove() {
    this.scene.stop?.();
    cancelAnimationFrame(this.frame);
    this.observer.disconnect();
    this.node.remove();
  }
}

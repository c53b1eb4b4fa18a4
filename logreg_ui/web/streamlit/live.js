// Ties a stage to Streamlit: new figures come in, and what the user did goes out.

import { Stage, unpack } from "../chart/stage.js";

/** @type {WeakMap<Element, Mount>} */
const mounts = new WeakMap();
let lastId = 0;

class Mount {
  /**
   * Events wait here until Python acknowledges them, so that a quick second one loses nothing.
   * @type {{id: number, tab: string, name: string, details: object}[]}
   */
  outbox = [];
  /** @type {[string, object] | null} the newest streamed event that has not gone yet */
  waiting = null;
  /** @type {Stage | undefined} */
  stage;
  shape = "";

  /** @param {Component<LiveData>} component */
  constructor(component) {
    this.component = component;
  }

  /** @type {(name: string, details: object) => void} */
  send = (name, details) => {
    lastId = Math.max(lastId + 1, Date.now());
    this.waiting = null;
    this.outbox = [...this.outbox, { id: lastId, tab: this.component.data.tab, name, details }];
    this.component.setStateValue("events", this.outbox);
  };

  /** @type {(name: string, details: object) => void} */
  stream = (name, details) => {
    if (this.outbox.length) this.waiting = [name, details];
    else this.send(name, details);
  };
}

/**
 * @param {Component<LiveData>} component
 * @param {(stage: Stage) => import("../chart/stage.js").Scene} makeScene
 */
export function render(component, makeScene) {
  const { parentElement, data } = component;
  const mount = mounts.get(parentElement) ?? new Mount(component);
  mounts.set(parentElement, mount);
  mount.component = component;
  mount.outbox = mount.outbox.filter((event) => event.id > data.seen && event.tab === data.tab);
  if (mount.waiting) mount.stream(...mount.waiting);

  // The controls are rebuilt only when their words change, so focus and playback carry on.
  /** @type {Stage["figure"]} */
  const figure = unpack(data.figure);
  const shape = JSON.stringify([figure.scene, figure.size, figure.words, figure.lists, figure.only, figure.panels.map(({ name, tab }) => [name, tab])]);
  const rebuilt = shape !== mount.shape;
  if (rebuilt) {
    mount.stage?.remove();
    Object.assign(mount, { shape, stage: new Stage(parentElement, figure, makeScene, mount) });
  }
  mount.stage?.update(figure, rebuilt || mount.outbox.length === 0);
}

/** @param {Element} parentElement */
export function remove(parentElement) {
  mounts.get(parentElement)?.stage?.remove();
  mounts.delete(parentElement);
}

// A link must hold what is on screen, so whatever is playing stops and says where it is.
addEventListener("click", ({ target }) => {
  if (!(target instanceof Element && target.closest(".st-key-share"))) return;
  for (const figure of document.querySelectorAll(".lx-figure")) figure.dispatchEvent(new Event("share"));
}, { capture: true });

// Ties a stage to Streamlit: new figures come in, and what the user did goes out.

import { Stage, unpack } from "../chart/stage.js";
import { Outbox } from "./outbox.js";

/** @type {WeakMap<Element, Mount>} */
const mounts = new WeakMap();

class Mount {
  /** @type {[string, object] | null} the newest streamed event that has not gone yet */
  queued = null;
  /** @type {Stage | undefined} */
  stage;
  shape = "";

  /** @param {Outbox} outbox */
  constructor(outbox) {
    this.outbox = outbox;
  }

  /** @type {(name: string, details: object) => void} */
  send = (name, details) => {
    this.queued = null;
    this.outbox.send(name, details);
  };

  /** @type {(name: string, details: object) => void} */
  stream = (name, details) => {
    if (this.outbox.waiting.length) this.queued = [name, details];
    else this.send(name, details);
  };
}

/**
 * @param {Component<Mounted & {figure: unknown}>} component
 * @param {{default: (stage: Stage) => import("../chart/stage.js").Scene}} scene
 */
export function render(component, scene) {
  const { parentElement, data } = component;
  const mount = mounts.get(parentElement) ?? new Mount(new Outbox(component));
  mounts.set(parentElement, mount);
  mount.outbox.hear(component);
  if (mount.queued) mount.stream(...mount.queued);

  // The controls are rebuilt only when their words change, so focus and playback carry on.
  /** @type {Stage["figure"]} */
  const figure = unpack(data.figure);
  const shape = JSON.stringify([figure.scene, figure.size, figure.words, figure.lists, figure.only, figure.panels.map(({ name, tab }) => [name, tab])]);
  const rebuilt = shape !== mount.shape;
  if (rebuilt) {
    mount.stage?.remove();
    Object.assign(mount, { shape, stage: new Stage(parentElement, figure, scene.default, mount) });
  }
  mount.stage?.update(figure, rebuilt || mount.outbox.waiting.length === 0);
}

/** @param {Element} parentElement */
export function remove(parentElement) {
  mounts.get(parentElement)?.outbox.rest();
  mounts.get(parentElement)?.stage?.remove();
  mounts.delete(parentElement);
}

// A link must hold what is on screen, so whatever is playing stops and says where it is.
addEventListener("click", ({ target }) => {
  if (!(target instanceof Element && target.closest(".st-key-share"))) return;
  for (const figure of document.querySelectorAll(".lx-figure")) figure.dispatchEvent(new Event("share"));
}, { capture: true });

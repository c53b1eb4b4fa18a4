// Ties a stage to Streamlit: new figures come in, and what the user did goes out.

import { Stage, unpack } from "./stage.js";

const mounts = new WeakMap();
let lastId = 0;

export function render(component) {
  const { parentElement, data } = component;
  if (!mounts.has(parentElement)) mounts.set(parentElement, { outbox: [] });
  const mount = Object.assign(mounts.get(parentElement), { component });
  mount.outbox = mount.outbox.filter((event) => event.id > data.seen && event.tab === data.tab);

  // Events wait in the outbox until Python acknowledges them: a quick second one loses nothing.
  const send = (name, details) => {
    lastId = Math.max(lastId + 1, Date.now());
    mount.outbox = [...mount.outbox, { id: lastId, tab: mount.component.data.tab, name, details }];
    mount.component.setStateValue("events", mount.outbox);
  };

  // The controls are rebuilt only when their words change, so focus and playback carry on.
  const figure = unpack(data.figure);
  const shape = JSON.stringify([figure.scene, figure.words, figure.panels.length]);
  const rebuilt = shape !== mount.shape;
  if (rebuilt) {
    mount.stage?.remove();
    Object.assign(mount, { shape, stage: new Stage(parentElement, figure, send) });
  }
  mount.stage.update(figure, rebuilt || mount.outbox.length === 0);
}

export function remove(parentElement) {
  mounts.get(parentElement)?.stage?.remove();
  mounts.delete(parentElement);
}

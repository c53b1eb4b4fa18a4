// A slider that flips through pictures which Python has prepared.

import { element, slider, write } from "./dom.js";

/** @param {import("./stage.js").Stage} stage */
export function flipbookScene(stage) {
  const { words } = stage.figure;
  let page = 0;
  const input = slider(words.slider, (value) => ((page = value), stage.redraw()), () => stage.send("flip", { page }));
  const caption = element("p.caption");
  stage.controls.append(element("label.row", {}, words.slider, input), caption);

  return {
    update(settled) {
      input.max = stage.figure.pages.length - 1;
      page = Math.min(settled ? stage.figure.page : page, Number(input.max));
      input.value = page;
    },
    marks() {
      write(caption, stage.figure.pages[page].caption);
      return [stage.figure.pages[page].marks];
    },
  };
}

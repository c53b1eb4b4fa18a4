// A slider that flips through pictures which Python has prepared.

import { element, slider, write } from "../chart/dom.js";

/**
 * @param {import("../chart/stage.js").Stage<Wire.FlipbookFigure>} stage
 * @returns {import("../chart/stage.js").Scene}
 */
export default function flipbook(stage) {
  const { words } = stage.figure;
  let page = 0;
  const input = slider(words.slider, (value) => ((page = value), stage.redraw()), () => stage.send("look", { outlier: page }));
  const caption = element("p");
  stage.add("slider", element("label.row", {}, words.slider, input), caption);

  return {
    update(settled) {
      const last = stage.figure.pages.length - 1;
      page = Math.min(settled ? stage.figure.page : page, last);
      Object.assign(input, { max: last, value: page });
    },
    marks() {
      const shown = stage.figure.pages[page];
      write(caption, (input.ariaValueText = shown.caption));
      return [[...shown.marks]];
    },
    caption: () => stage.figure.pages[page].caption,
  };
}

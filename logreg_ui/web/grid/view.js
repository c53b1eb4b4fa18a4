// Draws the rows that are in sight, between two spacers that stand for all the others.

import { element, fill, write } from "../chart/dom.js";
import { clamp, count } from "../chart/numbers.js";

const ROW_HEIGHT = 32;
const SPARE_ROWS = 4;

/** Room for a heading, in pixels. A Korean syllable is about two letters wide. @param {string} heading */
const widthFor = (heading) => clamp(7 * heading.replace(/[\u1100-\uffff]/g, "..").length + 20, 80, 200);

export class View {
  /** @type {Map<number, HTMLElement>} */
  #drawn = new Map();
  #headings = "";
  #head = element("tr", { ariaRowIndex: "1" });
  #above = element("tr", { ariaHidden: "true" });
  #below = element("tr", { ariaHidden: "true" });
  table = element(
    "table",
    { role: "grid", ariaMultiSelectable: "true" },
    element("thead", {}, this.#head),
    element("tbody", {}, this.#above, this.#below),
  );
  scroller = element("div.sheet-scroller", { tabIndex: -1 }, this.table);
  frame = element("div.sheet-frame", {}, this.scroller);
  #cells;
  #selection;

  /** @param {import("./cells.js").Cells} cells @param {import("./selection.js").Selection} selection */
  constructor(cells, selection) {
    this.#cells = cells;
    this.#selection = selection;
  }

  /** How many rows fit under the headings. */
  get page() {
    return Math.max(Math.floor(this.scroller.clientHeight / ROW_HEIGHT) - 1, 1);
  }

  /** The rows to draw: the first, and the one after the last. */
  get inSight() {
    const top = Math.floor(this.scroller.scrollTop / ROW_HEIGHT);
    const bottom = Math.min(top + this.page + SPARE_ROWS, this.#cells.rows + 1);
    return [Math.max(Math.min(top, bottom - this.page) - SPARE_ROWS, 0), bottom];
  }

  /** A cell's box in the scroller. Column −1 holds the row numbers. @param {import("./selection.js").Place} place */
  box({ row, column }) {
    const heading = /** @type {HTMLElement} */ (this.#head.children[column + 1]);
    return { left: heading.offsetLeft, top: (row + 1) * ROW_HEIGHT, width: heading.offsetWidth, height: ROW_HEIGHT };
  }

  /** The cell under the pointer, or nearest to it. @param {MouseEvent} event */
  placeAt({ clientX, clientY }) {
    const edges = [...this.#head.children].map((heading) => heading.getBoundingClientRect().right);
    const column = edges.findIndex((right) => clientX < right);
    const row = Math.floor((clientY - this.table.getBoundingClientRect().top) / ROW_HEIGHT) - 1;
    return { row, column: (column < 0 ? edges.length - 1 : column) - 1 };
  }

  /** Scroll no further than it takes to show a cell. @param {import("./selection.js").Place} place */
  reveal(place) {
    const { scroller } = this;
    const { left, top, width } = this.box(place);
    const numbers = this.box({ row: 0, column: -1 }).width;
    this.draw(); // the table may have grown
    scroller.scrollTop = Math.min(Math.max(scroller.scrollTop, top + ROW_HEIGHT - scroller.clientHeight), top - ROW_HEIGHT);
    if (this.#selection.wholeRows) return;
    scroller.scrollLeft = Math.min(Math.max(scroller.scrollLeft, left + width - scroller.clientWidth), left - numbers);
  }

  draw() {
    const { rows, snapshot } = this.#cells;
    this.#drawHeadings();
    this.frame.style.setProperty("--lx-sheet-height", `${snapshot.height}px`);
    this.table.style.setProperty("--lx-digits", String(count(rows + 1).length));
    Object.assign(this.table, { ariaLabel: snapshot.words.alt, ariaRowCount: String(rows + 2) });

    const [top, bottom] = this.inSight;
    for (const [row, line] of this.#drawn) {
      if (row >= top && row < bottom) continue;
      line.remove();
      this.#drawn.delete(row);
    }
    let previous = /** @type {HTMLElement} */ (this.#above);
    for (let row = top; row < bottom; row++) {
      const line = this.#drawn.get(row) ?? this.#newRow(row);
      if (!line.isConnected) previous.after(line);
      this.#drawRow(row, line);
      previous = line;
    }
    this.#above.style.height = `${top * ROW_HEIGHT}px`;
    this.#below.style.height = `${(rows + 1 - bottom) * ROW_HEIGHT}px`;

    const { scrollLeft, scrollWidth, clientWidth } = this.scroller;
    this.frame.classList.toggle("lx-more-left", scrollLeft > 1);
    this.frame.classList.toggle("lx-more-right", scrollLeft + clientWidth < scrollWidth - 1);
  }

  #drawHeadings() {
    const { headings, words } = this.#cells.snapshot;
    if (this.#headings === JSON.stringify([headings, words.all])) return;
    this.#headings = JSON.stringify([headings, words.all]);
    const widths = headings.reduce((sum, heading) => sum + widthFor(heading), 0);
    const named = headings.map((heading) => element("th", { scope: "col", title: heading, style: `width: ${(100 * widthFor(heading)) / widths}%` }, heading));
    this.#head.replaceChildren(element("th", { scope: "col", title: words.all }, "#"), ...named);
    this.table.style.setProperty("--lx-widths", `${widths}px`);
    this.#drawn.forEach((line) => line.remove());
    this.#drawn.clear();
  }

  /** @param {number} row */
  #newRow(row) {
    const cells = this.#cells.snapshot.columns.map(() => element("td"));
    const line = element("tr", { ariaRowIndex: String(row + 2) }, element("th", { scope: "row" }), ...cells);
    this.#drawn.set(row, line);
    return line;
  }

  /** @param {number} row @param {HTMLElement} line */
  #drawRow(row, line) {
    const { rows, snapshot } = this.#cells;
    const { top, bottom, left, right } = this.#selection.range;
    const [number, ...cells] = /** @type {HTMLElement[]} */ ([...line.children]);
    const leftOut = this.#cells.leftOut(row);
    line.classList.toggle("lx-left-out", Boolean(leftOut));
    line.classList.toggle("lx-chosen", row >= top && row < bottom);
    mark(line, "title", leftOut ? fill(snapshot.words.left_out, { reason: leftOut.reason }) : null);
    write(number, row < rows ? count(row + 1) : "+");
    cells.forEach((cell, column) => {
      write(cell, this.#cells.text(row, column) ?? "…");
      mark(cell, "aria-selected", row >= top && row < bottom && column >= left && column < right ? "true" : null);
      mark(cell, "aria-invalid", leftOut?.column === snapshot.columns[column] ? "true" : null);
    });
  }
}

/** Sets or removes an attribute, if that changes it. @param {Element} node @param {string} name @param {string | null} value */
function mark(node, name, value) {
  if (value === null) node.removeAttribute(name);
  else if (node.getAttribute(name) !== value) node.setAttribute(name, value);
}

// The text field over the active cell. It holds the focus even while the cell is closed, with
// its text selected: so the first key of a Korean syllable already has somewhere to compose.

import { element, fill } from "../chart/dom.js";
import { count } from "../chart/numbers.js";

export class Field {
  node = element("textarea.sheet-field", { rows: 1, wrap: "off", spellcheck: false, autocapitalize: "off", autocomplete: "off", enterKeyHint: "next" });
  /** Arrows leave a cell that was opened by typing, and move the caret in one that is amended. @type {"closed" | "typing" | "amending"} */
  mode = "closed";
  /** The edition of the table that the open cell belongs to. */
  edition = 0;
  #composing = false;
  #grid;

  /** @param {import("./grid.js").Grid} grid */
  constructor(grid) {
    this.#grid = grid;
    this.node.addEventListener("compositionstart", () => {
      this.#composing = true;
      this.#begin("typing");
    });
    this.node.addEventListener("compositionend", () => (this.#composing = false));
    this.node.addEventListener("input", () => this.#begin("typing"));
    this.node.addEventListener("focus", () => grid.draw());
    this.node.addEventListener("blur", () => {
      this.#composing = false;
      this.commit();
      grid.draw();
    });
  }

  get open() {
    return this.mode !== "closed";
  }

  get #text() {
    const { row, column } = this.#grid.selection.active;
    return this.#grid.cells.text(row, column);
  }

  /** @param {"typing" | "amending"} mode */
  #begin(mode) {
    if (this.open) return;
    const { cells, selection, view } = this.#grid;
    this.mode = mode;
    this.edition = cells.snapshot.edition;
    selection.reach = selection.active;
    selection.wholeRows = false;
    view.reveal(selection.active);
    this.#grid.draw();
  }

  amend() {
    if (this.open || this.#text === undefined) return;
    this.node.value = this.#text;
    this.node.setSelectionRange(this.node.value.length, this.node.value.length);
    this.#begin("amending");
  }

  commit() {
    if (!this.open) return;
    if (this.#composing) {
      // Only losing the focus makes an input method finish its syllable; that commits the cell.
      this.node.blur();
      this.node.focus({ preventScroll: true });
      return;
    }
    this.mode = "closed";
    const { cells, selection } = this.#grid;
    if (this.node.value !== this.#text) cells.send("fill", selection.range, this.node.value, this.edition);
  }

  cancel() {
    this.mode = "closed";
  }

  draw() {
    const { cells, selection, view } = this.#grid;
    const { node } = this;
    const { row, column } = selection.active;
    const { headings, words } = cells.snapshot;
    for (const [side, pixels] of Object.entries(view.box(selection.active))) node.style.setProperty(side, `${pixels}px`);
    node.classList.toggle("lx-open", this.open);
    node.ariaLabel = fill(row < cells.rows ? words.cell : words.new_cell, { heading: headings[column], row: count(row + 1) });
    node.setAttribute("aria-description", words.keys);
    if (this.open) return;
    // WebKit offers Copy only where something is selected.
    const text = this.#text || " ";
    if (node.value !== text) node.value = text;
    if (document.activeElement === node) node.setSelectionRange(0, text.length);
  }
}

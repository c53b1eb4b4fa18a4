// Copy, cut and paste through their events, which need neither https nor a permission.

import { fill } from "../chart/dom.js";
import { count } from "../chart/numbers.js";

export class Clipboard {
  /** A copy or cut that waits for its rows to arrive. @type {{ command: string, range: string } | null} */
  wanted = null;
  #grid;

  /** @param {import("./grid.js").Grid} grid */
  constructor(grid) {
    this.#grid = grid;
    grid.field.node.addEventListener("copy", (event) => this.#copy(event));
    grid.field.node.addEventListener("cut", (event) => this.#copy(event));
    grid.field.node.addEventListener("paste", (event) => this.#paste(event));
  }

  /** @param {ClipboardEvent} event */
  #paste(event) {
    const { cells, field, selection } = this.#grid;
    const text = event.clipboardData?.getData("text/plain") ?? "";
    // Part of a cell goes into the open cell; a block never does.
    if (field.open && !/[\t\r\n]/.test(text)) return;
    event.preventDefault();
    if (!text) return;
    field.cancel();
    cells.send("paste", selection.range, text);
    this.#grid.draw();
  }

  /** @param {ClipboardEvent} event */
  #copy(event) {
    const { cells, field, selection } = this.#grid;
    if (field.open) return;
    event.preventDefault();
    const { range } = selection;
    const { most_copied: most, words } = cells.snapshot;
    if ((range.bottom - range.top) * cells.columns > most) {
      this.#grid.say(fill(words.too_much, { rows: count(Math.floor(most / cells.columns)) }));
    } else if (cells.fetch(range.top, range.bottom)) {
      event.clipboardData?.setData("text/plain", this.#text(range));
      if (event.type === "cut") cells.send("fill", range, "");
      this.#grid.say("");
    } else {
      this.wanted = { command: event.type, range: JSON.stringify(range) };
    }
    this.#grid.draw();
  }

  /** Finish a copy that was waiting. A browser allows that for a few seconds after the key. */
  resume() {
    if (!this.wanted) return;
    const { cells, field, selection } = this.#grid;
    const { command, range } = this.wanted;
    const stillWanted = range === JSON.stringify(selection.range) && document.activeElement === field.node;
    if (stillWanted && !cells.fetch(selection.range.top, selection.range.bottom)) return;
    this.wanted = null;
    if (stillWanted && !document.execCommand(command)) this.#grid.say(cells.snapshot.words.copy_again);
  }

  /** @param {import("./cells.js").Range} range */
  #text({ top, bottom, left, right }) {
    const { cells } = this.#grid;
    const formula = new RegExp(cells.snapshot.formula);
    /** @param {number} row @param {number} column */
    const cell = (row, column) => {
      const text = cells.text(row, column) ?? "";
      const inert = formula.test(text) ? `'${text}` : text;
      return /["\t\r\n]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
    };
    /** @param {number} row */
    const line = (row) => Array.from({ length: right - left }, (_, i) => cell(row, left + i)).join("\t");
    return Array.from({ length: bottom - top }, (_, i) => line(top + i)).join("\n");
  }
}

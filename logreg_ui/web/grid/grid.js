// A table that behaves as a spreadsheet does. Python owns the cells; this draws them and sends edits.

import { element, fill, write } from "../chart/dom.js";
import { count } from "../chart/numbers.js";
import { Outbox } from "../streamlit/outbox.js";
import { Cells } from "./cells.js";
import { Clipboard } from "./clipboard.js";
import { Field } from "./field.js";
import { listenToKeys } from "./keys.js";
import { listenToPointer } from "./pointer.js";
import { Selection } from "./selection.js";
import { View } from "./view.js";

/**
 * @typedef {import("../streamlit/outbox.js").Post & {
 *   parentElement: HTMLElement,
 *   data: import("./cells.js").Snapshot & { name: string },
 * }} Component
 */

const ROWS_AHEAD = 20;
// A link would take the grid away, and a download would miss the edit.
const LEAVING = "a[href], .stDownloadButton button";

export class Grid {
  #remove = element("button", { onclick: () => this.#removeRows(this.selection.range) });
  #clear = element("button", { onclick: () => this.#removeRows({ ...this.selection.range, top: 0, bottom: this.cells.rows }) });
  #note = element("span", { role: "status" });
  #message = "";
  #scrolled = { left: 0, top: 0 };
  /** A click that waits until the edits are saved. @type {HTMLElement | null} */
  #held = null;

  /** @param {Component} component */
  constructor(component) {
    this.cells = new Cells(component.data, new Outbox(component));
    this.selection = new Selection(this.cells);
    this.view = new View(this.cells, this.selection);
    this.field = new Field(this);
    this.clipboard = new Clipboard(this);
    listenToKeys(this);
    listenToPointer(this);

    const { scroller, frame } = this.view;
    scroller.append(this.field.node);
    this.node = element("div.sheet", {}, frame, element("div.sheet-foot", {}, this.#remove, this.#clear, this.#note));
    scroller.addEventListener("scroll", () => {
      this.#scrolled = { left: scroller.scrollLeft, top: scroller.scrollTop };
      this.draw();
    });
    new ResizeObserver(() => this.draw()).observe(scroller);
    addEventListener("click", (event) => this.#hold(event), true);
  }

  /** @param {Component} component */
  update(component) {
    const { cells, field, selection, view } = this;
    const before = cells.snapshot.edition;
    cells.outbox.hear(component);
    cells.snapshot = component.data;
    cells.refresh();

    const sameTable = cells.follow(0, before) !== null;
    selection.follow((row) => cells.follow(row, before) ?? row);
    if (sameTable && field.edition === before) field.edition = cells.snapshot.edition;
    if (!sameTable && !field.open) {
      selection.go({ row: 0, column: 0 });
      this.#scrolled = { left: 0, top: 0 };
    }
    const arriving = this.node.parentElement !== component.parentElement;
    if (arriving) component.parentElement.append(this.node);
    this.draw();
    if (arriving || !sameTable) view.scroller.scrollTo(this.#scrolled);
    this.clipboard.resume();
    this.node.dataset.drawn = "";

    if (cells.unsaved) return;
    this.#held?.click();
    this.#held = null;
  }

  draw() {
    if (!this.node.isConnected) return;
    const { cells, selection, view } = this;
    const { words } = cells.snapshot;
    view.draw();
    this.field.draw();
    const [first, last] = view.inSight;
    if (!this.clipboard.wanted) cells.fetch(first - ROWS_AHEAD, last + ROWS_AHEAD);
    view.table.ariaBusy = String(cells.outbox.waiting.length > 0);

    const { top, bottom } = selection.range;
    const chosen = Math.min(bottom, cells.rows) - top;
    write(this.#remove, chosen > 1 ? fill(words.remove_many, { rows: count(chosen) }) : chosen ? fill(words.remove, { row: count(top + 1) }) : words.remove_none);
    write(this.#clear, words.clear);
    this.#remove.disabled = chosen < 1;
    this.#clear.disabled = cells.rows < 1;
    write(this.#note, this.#message || (cells.leftOut(selection.active.row)?.reason ?? ""));
  }

  /** A message under the table, until the next one or the next click. @param {string} message */
  say(message) {
    this.#message = message;
  }

  /** What the Delete key does. */
  erase() {
    const { range, wholeRows } = this.selection;
    if (wholeRows) this.#removeRows(range);
    else this.cells.send("fill", range, "");
  }

  /** @param {import("./cells.js").Range} range */
  #removeRows(range) {
    this.cells.send("remove", range);
    this.selection.go({ row: range.top, column: this.cells.rows ? this.selection.active.column : 0 });
    this.field.node.focus({ preventScroll: true });
    this.view.reveal(this.selection.active);
    this.draw();
  }

  /** @param {MouseEvent} event */
  #hold(event) {
    this.say("");
    const target = event.target instanceof Element ? event.target.closest(LEAVING) : null;
    if (!(target instanceof HTMLElement) || !this.node.isConnected) return;
    this.field.commit(); // a tap on a link does not always move the focus
    if (!this.cells.unsaved) return;
    event.preventDefault();
    event.stopPropagation();
    this.#held = target;
  }
}

// By name, so that selection, scroll and unsent edits outlive a visit to another page.
/** @type {Map<string, Grid>} */
const grids = new Map();

/** @param {Component} component */
export function render(component) {
  const grid = grids.get(component.data.name) ?? new Grid(component);
  grids.set(component.data.name, grid);
  grid.update(component);
}

/** @param {HTMLElement} parentElement */
export function remove(parentElement) {
  for (const grid of grids.values()) if (grid.node.parentElement === parentElement) grid.cells.outbox.rest();
}

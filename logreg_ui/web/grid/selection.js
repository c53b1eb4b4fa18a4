// The active cell, and the range that reaches from it. The row after the last is the blank one.

import { clamp } from "../chart/numbers.js";

/** @typedef {{ row: number, column: number }} Place */

export class Selection {
  /** @type {Place} */
  active = { row: 0, column: 0 };
  /** @type {Place} */
  reach = this.active;
  /** Chosen by their numbers, so that Delete removes them. */
  wholeRows = false;
  /** @type {number | null} */
  #tabbedFrom = null;
  #cells;

  /** @param {import("./cells.js").Cells} cells */
  constructor(cells) {
    this.#cells = cells;
  }

  /** @returns {import("./cells.js").Range} */
  get range() {
    const { active, reach, wholeRows } = this;
    return {
      top: Math.min(active.row, reach.row),
      bottom: Math.max(active.row, reach.row) + 1,
      left: wholeRows ? 0 : Math.min(active.column, reach.column),
      right: wholeRows ? this.#cells.columns : Math.max(active.column, reach.column) + 1,
    };
  }

  /** @param {Place} place */
  #within({ row, column }) {
    return { row: clamp(row, 0, this.#cells.rows), column: clamp(column, 0, this.#cells.columns - 1) };
  }

  /** @param {Place} place */
  go(place, wholeRows = false) {
    this.active = this.reach = this.#within(place);
    this.wholeRows = wholeRows;
    this.#tabbedFrom = null;
  }

  /** @param {Place} place */
  extend(place) {
    this.reach = this.#within(place);
  }

  all() {
    this.go({ row: 0, column: 0 }, true);
    this.extend({ row: this.#cells.rows - 1, column: 0 });
  }

  /** Stay on the same cells after the rows have moved. @param {(row: number) => number} moved */
  follow(moved) {
    this.active = this.#within({ ...this.active, row: moved(this.active.row) });
    this.reach = this.#within({ ...this.reach, row: moved(this.reach.row) });
  }

  /** The next cell in reading order. False at either end of the table. @param {number} step */
  tab(step) {
    const { columns, rows } = this.#cells;
    const from = this.#tabbedFrom ?? this.active.column;
    const next = this.active.row * columns + this.active.column + step;
    if (next < 0 || next >= (rows + 1) * columns) return false;
    this.go({ row: Math.floor(next / columns), column: next % columns });
    this.#tabbedFrom = Math.min(from, this.active.column);
    return true;
  }

  /** The next row, at the column where tabbing began. @param {number} step */
  enter(step) {
    this.go({ row: this.active.row + step, column: this.#tabbedFrom ?? this.active.column });
  }
}

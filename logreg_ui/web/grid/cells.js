// The table as the user should see it: Python's last answer, with the unanswered edits on top.

/**
 * @typedef {[start: number, by: number, rows: number]} Shift
 * @typedef {object} Snapshot What `widgets/grid.py` sends.
 * @property {number} edition
 * @property {Shift[]} shifts into each of the latest editions
 * @property {number} rows
 * @property {number} first the row at which `cells` starts
 * @property {string[][]} cells
 * @property {number[]} columns each shown column's place in the table
 * @property {string[]} headings
 * @property {Record<number, { column: number | null, reason: string }>} left_out by row
 * @property {Record<string, string>} words
 * @property {string} formula a pattern for text that a spreadsheet would run
 * @property {number} most_copied cells
 * @property {number} height
 *
 * @typedef {{ top: number, bottom: number, left: number, right: number }} Range Ends excluded.
 * @typedef {object} Edit
 * @property {number} top
 * @property {number} bottom
 * @property {boolean} removes
 * @property {(row: number, column: number) => string | undefined} text counting rows from `top`
 */

export class Cells {
  /** @type {Edit[]} */
  #edits = [];
  rows = 0;

  /** @param {Snapshot} snapshot @param {import("../streamlit/outbox.js").Outbox} outbox */
  constructor(snapshot, outbox) {
    this.snapshot = snapshot;
    this.outbox = outbox;
    this.refresh();
  }

  get columns() {
    return this.snapshot.columns.length;
  }

  /**
   * Where a row of an earlier edition is now, as `Shift.follow` has it; null in another table.
   * @param {number} row @param {number} edition
   */
  follow(row, edition) {
    const { shifts } = this.snapshot;
    const missed = this.snapshot.edition - edition;
    if (missed < 0 || missed > shifts.length) return null;
    return shifts
      .slice(shifts.length - missed)
      .reduce((at, [start, by, rows]) => (at < start ? at : at < start - by ? rows : at + by), row);
  }

  /** @param {"fill" | "paste" | "remove"} name @param {Range} range @param {string} [text] */
  send(name, { top, bottom, left, right }, text, edition = this.snapshot.edition) {
    const cells = text === undefined ? {} : { columns: this.snapshot.columns.slice(left, right), text };
    this.outbox.send(name, { edition, top, bottom, ...cells });
    this.refresh();
  }

  refresh() {
    this.rows = this.snapshot.rows;
    this.#edits = [];
    for (const { name, details } of this.outbox.waiting) {
      const top = "edition" in details ? this.follow(details.top, details.edition) : null;
      if (top === null) continue;
      const edit = this.#preview(name, top, details);
      if (edit.removes) this.rows -= Math.max(Math.min(edit.bottom, this.rows) - top, 0);
      else if (details.text) this.rows = Math.max(this.rows, edit.bottom);
      this.#edits.unshift(edit);
    }
  }

  /**
   * @param {string} name @param {number} top
   * @param {{ top: number, bottom: number, columns?: number[], text?: string }} details
   * @returns {Edit}
   */
  #preview(name, top, { columns = [], text = "", ...asked }) {
    const places = columns.map((column) => this.snapshot.columns.indexOf(column));
    // Only a first impression of a block: Python reads its quotation marks.
    const lines = name === "paste" ? text.replace(/[\r\n]+$/, "").split(/\r?\n/) : [text];
    const width = name === "paste" ? lines[0].split("\t").length : 1;
    if (lines.length === 1 && width === 1) {
      const bottom = top + asked.bottom - asked.top;
      return { top, bottom, removes: name === "remove", text: (_, column) => (places.includes(column) ? lines[0] : undefined) };
    }
    const left = width === this.columns ? 0 : places[0];
    return { top, bottom: top + lines.length, removes: false, text: (row, column) => lines[row].split("\t")[column - left] };
  }

  /** A cell's text, or undefined while its row is not loaded. @param {number} row @param {number} column */
  text(row, column) {
    let at = row;
    for (const { top, bottom, removes, text } of this.#edits) {
      if (at < top) continue;
      if (removes) at += bottom - top;
      const written = !removes && at < bottom ? text(at - top, column) : undefined;
      if (written !== undefined) return written;
    }
    const { rows, first, cells } = this.snapshot;
    return at >= rows ? "" : /** @type {string[] | undefined} */ (cells[at - first])?.[column];
  }

  /** Why the model leaves a row out, unless an edit may have changed that. @param {number} row */
  leftOut(row) {
    const stale = this.#edits.some(({ top, bottom, removes }) => row >= top && (removes || row < bottom));
    return stale ? undefined : this.snapshot.left_out[row];
  }

  get unsaved() {
    return this.outbox.waiting.some(({ name }) => name !== "show");
  }

  /** Whether some rows are loaded. If not, they are asked for. @param {number} top @param {number} bottom */
  fetch(top, bottom) {
    let loaded = true;
    for (let row = Math.max(top, 0); row < bottom && loaded; row++) {
      loaded = this.snapshot.columns.every((_, column) => this.text(row, column) !== undefined);
    }
    if (!loaded && !this.outbox.waiting.some(({ name }) => name === "show")) this.outbox.send("show", { top, bottom });
    return loaded;
  }
}

// The editor's points: Python's last answer, with the user's edits since then made at once.

/** @typedef {{ row: number, values: number[], label: number }} Point as `analysis/point_edits.py` takes it */

export class Dots {
  /** @type {number[]} */ x = [];
  /** @type {number[]} */ y = [];
  /** @type {number[]} */ #classes = [];
  /** Each one's place in Python's answer, or −1. @type {number[]} */
  #places = [];
  edited = false;
  #answer;

  /** @param {Wire.Points} points @param {boolean} onPlane or else a point's height is its class */
  constructor(points, onPlane) {
    this.inputs = onPlane ? 2 : 1;
    this.#answer = points;
    this.take(points);
  }

  /** @param {Wire.Points} points */
  take(points) {
    [this.x, this.y, this.#classes] = [points.x, points.y, points.classes ?? []].map((values) => Array.from(values));
    this.#places = this.x.map((_, i) => i);
    this.#answer = points;
    this.edited = false;
  }

  /** @param {number} index @returns {Point} */
  point(index) {
    const values = [this.x[index], this.y[index]].slice(0, this.inputs);
    return { row: this.#answer.rows?.[this.#places[index]] ?? this.x.length, values, label: this.#classes[index] };
  }

  /** @param {number} index @param {number[]} values */
  put(index, [x, y = this.#classes[index]]) {
    [this.x[index], this.y[index], this.edited] = [x, y, true];
  }

  /** @param {{ values: number[], label: number }} point */
  add({ values, label }) {
    this.#places.push(-1);
    this.put(this.#classes.push(label) - 1, values);
  }

  /** @param {number} index */
  flip(index) {
    this.#classes[index] = 1 - this.#classes[index];
    this.put(index, this.point(index).values);
  }

  /** @param {number} index */
  remove(index) {
    for (const column of [this.x, this.y, this.#classes, this.#places]) column.splice(index, 1);
    this.edited = true;
  }

  /** Until Python has seen an edit, no point tells its row. @returns {Wire.Mark} */
  mark() {
    if (!this.edited) return this.#answer;
    const held_out = this.#places.map((place) => this.#answer.held_out?.[place] ?? 0);
    return { kind: "points", x: this.x, y: this.y, classes: this.#classes, held_out };
  }
}

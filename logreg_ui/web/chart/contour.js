// Marching squares: the lines on which a grid of values crosses a level.

/**
 * Whole lines rather than pieces, so that dashes run evenly. Places are [column, row].
 * @param {Float64Array} values row by row
 * @param {number} columns
 * @param {number} level
 */
export function contours(values, columns, level) {
  // An edge is named by its first node: twice that for one that runs right, plus one for down.
  /** @type {(edge: number) => number[]} */
  const ends = (edge) => [edge >> 1, (edge >> 1) + (edge & 1 ? columns : 1)];
  /** @type {Map<number, number>} */
  const next = new Map();
  for (let node = 0; node < values.length - columns; node++) {
    const corner = values[node] >= level;
    const isCrossed = values[node + 1] >= level !== corner || values[node + columns] >= level !== corner || values[node + columns + 1] >= level !== corner;
    if (!isCrossed || node % columns === columns - 1) continue;
    // Going round the cell, a line leads from each edge that rises to the next one that falls.
    const above = [node, node + 1, node + columns + 1, node + columns].map((each) => values[each] >= level);
    const edges = [2 * node, 2 * node + 3, 2 * (node + columns), 2 * node + 1];
    edges.forEach((edge, side) => {
      if (above[side] || !above[(side + 1) % 4]) return;
      let exit = side + 1;
      while (above[(exit + 1) % 4]) exit++;
      next.set(edge, edges[exit % 4]);
    });
  }

  const entered = new Set(next.values());
  const lines = [];
  // Lines that start at the border come first; what is left after them is loops.
  for (const start of [...[...next.keys()].filter((edge) => !entered.has(edge)), ...entered]) {
    if (!next.has(start)) continue;
    const line = [];
    for (let edge = /** @type {number | undefined} */ (start); edge !== undefined; ) {
      const [from, to] = ends(edge);
      const share = (level - values[from]) / (values[to] - values[from]);
      line.push([(from % columns) + (edge & 1 ? 0 : share), Math.floor(from / columns) + (edge & 1 ? share : 0)]);
      const following = next.get(edge);
      next.delete(edge);
      edge = following;
    }
    lines.push(line);
  }
  return lines;
}

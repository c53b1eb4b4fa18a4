// A figure in which nothing moves.

/** @returns {import("../chart/stage.js").Scene} */
export default function still() {
  return { update() {}, marks: () => [] };
}

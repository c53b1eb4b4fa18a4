// Gliding from one answer to the next.

export const reducedMotion = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/**
 * Numbers that glide to wherever they are sent. Read `now()` in a scene's `marks`.
 * @param {{redraw(): void}} stage
 */
export function eased(stage, milliseconds = 120) {
  /** @type {Float64Array[]} */
  let [from, target] = [new Float64Array(), new Float64Array()];
  let since = -Infinity;

  function now() {
    const left = 1 - (performance.now() - since) / milliseconds;
    if (left <= 0) return target;
    stage.redraw();
    return target.map((value, i) => value + (from[i] - value) * left ** 2);
  }

  /** @param {ArrayLike<number>} values */
  function to(values, jump = false) {
    const glides = !jump && values.length === target.length && !reducedMotion();
    [from, target, since] = [now(), Float64Array.from(values), glides ? performance.now() : -Infinity];
    stage.redraw();
  }

  return { now, to };
}

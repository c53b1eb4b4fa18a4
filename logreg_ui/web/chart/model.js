// The only mathematics in the browser: evaluating a given model, in order to draw it.
// A browser test holds these to logreg_core and to analysis/slices.py.

/** @param {number} z */
export const sigmoid = (z) => 1 / (1 + Math.exp(-z));

/** @param {number} p */
export const logit = (p) => Math.log(p / (1 - p));

/** @type {(z: number, y: number) => number} */
export const crossEntropy = (z, y) => Math.max(y ? -z : z, 0) + Math.log1p(Math.exp(-Math.abs(z)));

/** @type {(z: number, threshold: number) => number} */
export const predict = (z, threshold) => (sigmoid(z) >= threshold ? 1 : 0);

/**
 * z as a function of x, at one height of a slice. The terms are gathered by their power of x
 * once, so that a whole row of a grid costs little.
 * @param {Wire.Basis} basis
 * @param {ArrayLike<number>} coefficients of one curve
 * @returns {(x: number) => number}
 */
export function scoreAlong({ across, up, powers, levels }, coefficients, y = 0) {
  if (levels) return (x) => coefficients[Math.min(Math.max(Math.round(x), 0), levels - 1)];
  const v = (y - up[0]) / up[1];
  const byPower = new Float64Array(Math.max(...powers.map(([i]) => i)) + 1);
  powers.forEach(([i, j], term) => (byPower[i] += coefficients[term] * v ** j));
  return (x) => {
    const u = (x - across[0]) / across[1];
    let z = 0;
    for (let i = byPower.length - 1; i >= 0; i--) z = z * u + byPower[i];
    return z;
  };
}

/** @type {(basis: Wire.Basis, coefficients: ArrayLike<number>, x: number, y?: number) => number} */
export const score = (basis, coefficients, x, y) => scoreAlong(basis, coefficients, y)(x);

/**
 * The mean loss, and how many rows are right at a threshold of one half.
 * @param {Float64Array | readonly number[]} scores
 * @param {ArrayLike<number>} classes
 */
export function evaluate(scores, classes) {
  let [loss, right] = [0, 0];
  scores.forEach((z, i) => {
    loss += crossEntropy(z, classes[i]) / scores.length;
    right += Number(predict(z, 0.5) === classes[i]);
  });
  return { loss, right };
}

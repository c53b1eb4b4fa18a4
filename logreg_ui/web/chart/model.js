// The only mathematics in the browser: evaluating a given model, in order to draw it.
// A browser test holds these to logreg_core. Parameters are [weights…, bias].

export const sigmoid = (z) => 1 / (1 + Math.exp(-z));

export const logit = (p) => Math.log(p / (1 - p));

export const crossEntropy = (z, y) => Math.max(y ? -z : z, 0) + Math.log1p(Math.exp(-Math.abs(z)));

/** z at a place on the chart. With one input the vertical position plays no part. */
export function score(parameters, x1, x2) {
  return parameters.length === 2
    ? parameters[0] * x1 + parameters[1]
    : parameters[0] * x1 + parameters[1] * x2 + parameters[2];
}

export const predict = (z, threshold) => (sigmoid(z) >= threshold ? 1 : 0);

/** @typedef {{x: Float64Array, y: Float64Array, classes: Float64Array}} Points */

/** @param {Points} points */
export const scores = (parameters, points) => points.x.map((x, i) => score(parameters, x, points.y[i]));

/** @param {Points} points */
export function evaluate(parameters, points) {
  let loss = 0;
  let right = 0;
  scores(parameters, points).forEach((z, i) => {
    loss += crossEntropy(z, points.classes[i]) / points.x.length;
    right += predict(z, 0.5) === points.classes[i];
  });
  return { loss, right };
}

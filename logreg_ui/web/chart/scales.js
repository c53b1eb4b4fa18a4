// Places along an axis, and the ticks that suit its range.

import { clamp, count, number } from "./numbers.js";

/**
 * Each scale's way in and out. `log1p` has room for epoch 0.
 * @type {Record<Wire.Axis["scale"], ((value: number) => number)[]>}
 */
const SCALES = {
  linear: [(value) => value, (value) => value],
  log: [(value) => Math.log(Math.max(value, 1e-300)), Math.exp],
  log1p: [Math.log1p, Math.expm1],
};
// Canvases drop paths with enormous coordinates.
const FAR = 1e4;

/** @type {(axis: Wire.Axis, value: number) => number} */
export function shareOf({ scale, range }, value) {
  const [to] = SCALES[scale];
  const low = to(range[0]);
  return clamp((to(value) - low) / (to(range[1]) - low), -FAR, FAR);
}

/** @type {(axis: Wire.Axis, share: number) => number} */
export function valueAt({ scale, range }, share) {
  const [to, from] = SCALES[scale];
  return from(to(range[0]) * (1 - share) + to(range[1]) * share);
}

/**
 * Rounds a dragged value to the axis's grain, so that it reads as a person would type it.
 * @type {(axis: Wire.Axis, value: number) => number}
 */
export function snapped({ whole, grain, range }, value) {
  if (whole) return clamp(Math.round(value), Math.ceil(range[0]), Math.floor(range[1])) + 0;
  return Number((Math.round(value / grain) * grain).toPrecision(15));
}

/** @type {(powers: number[], factors: number[]) => number[]} */
const multiples = (powers, factors) => powers.flatMap((power) => factors.map((factor) => Number(`${factor}e${power}`)));

/** @type {(first: number, last: number, step?: number) => number[]} */
const run = (first, last, step = 1) => Array.from({ length: Math.floor((last - first) / step) + 1 }, (_, i) => first + i * step);

/**
 * About `wanted` round values within the axis, each with its text.
 * @type {(axis: Wire.Axis, wanted: number) => [number, string][]}
 */
export function ticksOf({ range: [low, high], scale, ticks, whole }, wanted) {
  /** @type {(values: number[], digits: number) => [number, string][]} */
  const named = (values, digits) => values.map((value) => [value, whole ? count(value) : number(value, digits)]);
  /** @type {(tick: [number, string]) => boolean} */
  const within = ([value]) => value >= low && value <= high;
  if (ticks) return ticks.filter(within);

  const least = scale === "log1p" ? Math.max(low, 1) : low;
  if (scale !== "linear" && high > 8 * least) {
    const [first, last] = [Math.floor(Math.log10(least)), Math.ceil(Math.log10(high))];
    const powers = run(first, last, Math.max(Math.floor((last - first) / wanted), 1));
    const values = multiples(powers, 2 * (last - first) <= wanted + 2 ? [1, 2, 5] : [1]);
    return named(scale === "log1p" ? [0, ...values] : values, 1).filter(within);
  }
  const gap = Math.max((high - low) / wanted, whole ? 1 : 1e-307);
  const step = multiples([Math.floor(Math.log10(gap))], [1, 2, 5, 10]).find((each) => each >= gap) ?? gap;
  const digits = clamp(Math.ceil(Math.log10(Math.max(-low, high) / step)) + 2, 4, 16);
  return named(run(Math.ceil(low / step), Math.floor(high / step)).map((i) => i * step + 0), digits);
}

// Numbers as text. A browser test holds `number` and `fixed` to language/numbers.py.

/** @param {string} text */
const tidy = (text) => text.replace("e+", "e").replaceAll("-", "−");

/**
 * JavaScript rounds an exact half up, and Python to the even digit.
 * @param {number} value
 * @param {(exponent: number) => number} kept how many significant digits will be written
 */
function halfToEven(value, kept) {
  const [digits, exponent] = Math.abs(value).toExponential(40).replace(".", "").split("e");
  return /^[02468]50*$/.test(`0${digits}`.slice(kept(Number(exponent)))) ? value * (1 - Number.EPSILON) : value;
}

/**
 * So many significant digits. Trailing zeros stay, so that a changing number keeps its width.
 * @param {number} value
 */
export function steady(value, digits = 4) {
  if (!Number.isFinite(value)) return "–";
  const size = Math.abs(value);
  if (size >= 10 ** digits && size < 1e15) return tidy(halfToEven(value, (exponent) => exponent + 1).toFixed(0));
  const near = halfToEven(value, () => digits);
  const scientific = near.toExponential(digits - 1);
  const exponent = Number(scientific.split("e")[1]);
  return tidy(exponent < -4 || exponent >= digits ? scientific : near.toPrecision(digits));
}

/** @param {number} value */
export const number = (value, digits = 4) => steady(value, digits).replace(/(?:(\.\d*?[1-9])|\.)0+(?=e|$)/, "$1");

/**
 * So many decimal places, unless that would hide the number or run off the line.
 * @param {number} value
 */
export function fixed(value, places = 3) {
  const size = Math.abs(value);
  if (value !== 0 && !(size >= Number(`1e-${places}`) && size < 1e7)) return number(value, 3);
  return tidy(halfToEven(value, (exponent) => exponent + 1 + places).toFixed(places));
}

/** @param {number} value */
export const count = (value) => String(value).replace(/\B(?=(\d{3})+$)/g, ",");

/** @type {(part: number, whole: number) => string} */
export const percent = (part, whole) => (whole ? `${halfToEven((100 * part) / whole, (exponent) => exponent + 2).toFixed(1)}%` : "–");

/** @type {(value: number, low: number, high: number) => number} */
export const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

/**
 * "1.32·x₁ + 0.343·x₂ − 13.9"
 * @param {ArrayLike<number>} parameters
 * @param {string[]} symbols
 * @param {number} digits
 */
export function linear(parameters, symbols, digits) {
  return Array.from(parameters, (value, i) => {
    // Many digits are mostly zeros, and would not fit.
    const term = (digits > 5 ? number : steady)(i ? Math.abs(value) : value, digits) + (symbols[i] ? `·${symbols[i]}` : "");
    return i ? ` ${value < 0 ? "−" : "+"} ${term}` : term;
  }).join("");
}

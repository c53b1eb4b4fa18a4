// Small helpers for controls and numbers. Text always goes in as text, never as HTML.

/**
 * @param {string} tag a tag name, with any classes after dots
 * @param {Object<string, any>} [properties] such as `onclick` or `ariaLabel`
 * @param {...(Node|string)} children
 */
export function element(tag, properties = {}, ...children) {
  const [name, ...classes] = tag.split(".");
  const node = Object.assign(document.createElement(name), properties);
  node.classList.add(...classes.map((suffix) => `lx-${suffix}`));
  node.append(...children);
  return node;
}

/** Writes only a change, so that a still number costs no layout. */
export function write(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/** Fills the `{name}` places of a text from the catalogue. */
export const fill = (text, values) => text.replace(/\{(\w+)\}/g, (_, name) => values[name]);

export const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

/** Trailing zeros stay, so that a changing number keeps its width. */
export function number(value, digits = 4) {
  if (!Number.isFinite(value)) return "–";
  const size = Math.abs(value);
  let text = value.toPrecision(digits);
  if (size >= 10 ** digits && size < 10 ** (digits + 3)) text = value.toFixed(0);
  else if (size >= 10 ** digits || (size > 0 && size < 1e-4)) text = value.toExponential((size > 1e20 ? Math.min(digits, 4) : digits) - 1);
  return text.replace("e+", "e").replaceAll("-", "−");
}

export const short = (value, digits = 4) => number(value, digits).replace(/(?:(\.\d*?[1-9])|\.)0+(?=e|$)/, "$1");
export const count = (value) => String(value).replace(/\B(?=(\d{3})+$)/g, ",");
export const percent = (part, whole) => (whole ? `${((100 * part) / whole).toFixed(1)}%` : "–");

/** "1.32·x₁ + 0.343·x₂ − 13.9" */
export function linear(parameters, symbols, digits) {
  // Many digits are mostly zeros, and would not fit.
  const term = (value, i) => (digits > 5 ? short : number)(value, digits) + (symbols[i] ? `·${symbols[i]}` : "");
  const signed = (value, i) => (i ? ` ${value < 0 ? "−" : "+"} ${term(Math.abs(value), i)}` : term(value, i));
  return Array.from(parameters, signed).join("");
}

/** Labelled numbers. `set` takes their texts in the same order. */
export function readouts(labels) {
  const values = labels.map(() => element("dd"));
  const pairs = labels.map((label, i) => element("div", {}, element("dt", {}, label), values[i]));
  const set = (texts) => texts.forEach((text, i) => write(values[i], text));
  return { node: element("dl.readouts", {}, ...pairs), set };
}

/** A grid of changing numbers under fixed headings. `set` takes rows of texts. */
export function grid(corner, columns, rows) {
  const cells = rows.map(() => columns.map(() => element("td")));
  const heads = columns.map((name) => element("th", { scope: "col" }, name));
  const body = rows.map((name, i) => element("tr", {}, element("th", { scope: "row" }, name), ...cells[i]));
  const node = element("table.grid", {}, element("tr", {}, element("td", {}, corner), ...heads), ...body);
  const set = (texts) => texts.forEach((row, i) => row.forEach((text, j) => write(cells[i][j], text)));
  return { node, heads, cells, set };
}

/** A slider that calls `drag` on every move and `release` when the hand lets go. */
export function slider(name, drag, release) {
  const input = element("input", { type: "range", ariaLabel: name });
  input.oninput = () => drag(input.valueAsNumber);
  input.onchange = release;
  return input;
}

/** Buttons of which exactly one is pressed. */
export function choice(name, labels, choose) {
  const press = (chosen) => buttons.forEach((button, i) => (button.ariaPressed = String(i === chosen)));
  const buttons = labels.map((label, i) => element("button", { onclick: () => (press(i), choose(i)) }, label));
  press(0);
  return element("div.choice", { role: "group", ariaLabel: name }, ...buttons);
}

/** Sets a text field, unless the user is in the middle of typing there. */
export function offer(input, text) {
  if (!input.typing && input.value !== text) input.value = text;
}

/** A text field that hands over what was typed, on Enter or on leaving it. */
export function field(name, submit) {
  const input = element("input.field", { type: "text", ariaLabel: name, autocomplete: "off" });
  input.onfocus = () => input.select();
  input.oninput = () => (input.typing = true);
  input.onblur = () => {
    if (!input.typing) return;
    input.typing = false;
    submit(input.value);
  };
  input.addEventListener("keydown", (event) => event.key === "Enter" && input.onblur());
  return input;
}

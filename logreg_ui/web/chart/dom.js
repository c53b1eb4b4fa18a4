// Small helpers for controls. Text always goes in as text, never as HTML.

/**
 * @template {string} Tag
 * @typedef {Tag extends `${infer Name}.${string}` ? Name : Tag} NameOf
 */
/**
 * @template {string} Tag
 * @typedef {HTMLElementTagNameMap[NameOf<Tag> & keyof HTMLElementTagNameMap]} ElementOf
 */

/**
 * @template {string} Tag
 * @param {Tag} tag a tag name, with any classes after dots: "p.caption" has the class lx-caption
 * @param {Partial<Omit<ElementOf<Tag>, "style">> & {style?: string}} [properties]
 * @param {...(Node | string)} children
 * @returns {ElementOf<Tag>}
 */
export function element(tag, properties, ...children) {
  const [name, ...classes] = tag.split(".");
  const node = document.createElement(name);
  Object.assign(node, properties);
  node.classList.add(...classes.map((suffix) => `lx-${suffix}`));
  node.append(...children);
  return /** @type {ElementOf<Tag>} */ (node);
}

/** @param {HTMLCanvasElement} canvas */
export const penOf = (canvas) => /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));

/**
 * Writes only a change, so that a still number costs no layout.
 * @param {Node} node
 * @param {string} text
 */
export function write(node, text) {
  if (node.textContent === text) return;
  // Replacing a child would have the page's `:has` rules checked again.
  const isOneText = node.childNodes.length === 1 && node.firstChild instanceof Text;
  (isOneText ? node.firstChild : node).textContent = text;
}

/**
 * Fills the `{name}` places of a text from the catalogue.
 * @param {string} text
 * @param {Record<string, string>} values
 */
export const fill = (text, values) => text.replace(/\{(\w+)\}/g, (_, name) => values[name]);

/**
 * A term that gives its definition on hover, tap or focus.
 * @param {string} label
 * @param {string} definition
 */
export function term(label, definition) {
  const meaning = element("span.meaning", { role: "tooltip" }, definition);
  const node = element("span.defined", { tabIndex: 0 }, label, meaning);
  node.onpointerenter = node.onfocus = () => {
    const overhang = node.getBoundingClientRect().left + meaning.offsetWidth + 12 - innerWidth;
    meaning.style.left = `${-Math.max(overhang, 0)}px`;
  };
  return node;
}

/**
 * Labelled numbers. `set` takes their texts in the same order.
 * @param {(Node | string)[]} labels
 */
export function readouts(labels) {
  const values = labels.map(() => element("dd"));
  const pairs = labels.map((label, i) => element("div", {}, element("dt", {}, label), values[i]));
  /** @param {string[]} texts */
  const set = (texts) => texts.forEach((text, i) => write(values[i], text));
  return { node: element("dl.readouts", {}, ...pairs), pairs, set };
}

/**
 * A grid of changing numbers under fixed headings. `set` takes rows of texts.
 * @param {Node | string} corner
 * @param {string[]} columns
 * @param {string[]} rows
 */
export function grid(corner, columns, rows) {
  const cells = rows.map(() => columns.map(() => element("td")));
  const heads = columns.map((name) => element("th", { scope: "col" }, name));
  const body = rows.map((name, i) => element("tr", {}, element("th", { scope: "row" }, name), ...cells[i]));
  const node = element("table.grid", {}, element("tr", {}, element("td", {}, corner), ...heads), ...body);
  /** @param {string[][]} texts */
  const set = (texts) => texts.forEach((row, i) => row.forEach((text, j) => write(cells[i][j], text)));
  return { node, heads, cells, set };
}

/**
 * A slider that calls `drag` on every move and `release` when the hand lets go.
 * @param {string} name
 * @param {(value: number) => void} drag
 * @param {() => void} release
 */
export function slider(name, drag, release) {
  const input = element("input", { type: "range", ariaLabel: name, onchange: release });
  input.oninput = () => drag(input.valueAsNumber);
  return input;
}

/**
 * A slider over the stops of a sweep, one step each, so it is logarithmic if they are.
 * @param {string} name
 * @param {(value: number) => string} describe a stop's value in words, for eye and screen reader
 * @param {(index: number) => void} drag
 * @param {(index: number) => void} release
 */
export function sweepSlider(name, describe, drag, release) {
  /** @type {ArrayLike<number>} */
  let stops = [];
  const shown = element("b.value");
  /** @param {number} index */
  const show = (index) => write(shown, (input.ariaValueText = describe(stops[index])));
  const input = slider(name, (index) => (show(index), drag(index)), () => release(input.valueAsNumber));
  /** @type {(values: ArrayLike<number>, index: number) => void} */
  const set = (values, index) => {
    stops = values;
    Object.assign(input, { max: values.length - 1, value: index });
    show(index);
  };
  return { node: element("div.row", {}, name, input, shown), input, shown, set };
}

/**
 * Buttons of which exactly one is pressed.
 * @param {string} name
 * @param {string[]} labels
 * @param {(index: number) => void} choose
 */
export function choice(name, labels, choose) {
  /** @param {number} chosen */
  const press = (chosen) => buttons.forEach((button, i) => (button.ariaPressed = String(i === chosen)));
  /** @type {HTMLButtonElement[]} */
  const buttons = labels.map((label, i) => element("button", { onclick: () => (press(i), choose(i)) }, label));
  press(0);
  return element("div.choice", { role: "group", ariaLabel: name }, ...buttons);
}

/** @type {WeakSet<HTMLInputElement>} */
const beingTyped = new WeakSet();

/**
 * Sets a text field, unless the user is in the middle of typing there.
 * @param {HTMLInputElement} input
 * @param {string} text
 */
export function offer(input, text) {
  if (!beingTyped.has(input) && input.value !== text) input.value = text;
}

/**
 * A text field that hands over what was typed, on Enter or on leaving it.
 * @param {string} name
 * @param {(text: string) => void} submit
 */
export function field(name, submit) {
  const input = element("input.field", { type: "text", ariaLabel: name, autocomplete: "off" });
  const finish = () => beingTyped.delete(input) && submit(input.value);
  input.onfocus = () => input.select();
  input.oninput = () => beingTyped.add(input);
  input.onblur = finish;
  input.addEventListener("keydown", (event) => event.key === "Enter" && finish());
  return input;
}

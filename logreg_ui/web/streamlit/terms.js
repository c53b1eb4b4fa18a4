// Shows a term's definition on hover, tap or focus. Markdown can only give a link with a title.

const TERM = 'a[href="#term"]';
const MARGIN = 8;

export function render() {
  if (document.querySelector(".lx-definition")) return;
  const box = Object.assign(document.createElement("div"), { className: "lx-definition", role: "tooltip", hidden: true });
  document.body.append(box);

  /** @param {Event} event */
  function follow(event) {
    const term = event.target instanceof Element && event.target.closest(TERM);
    box.hidden = !term;
    if (!(term instanceof HTMLElement)) return;
    if (event.type === "click") {
      event.preventDefault();
      event.stopPropagation();
    }
    // Moved out of the title, or the browser would show it a second time.
    if (term.title) [term.ariaDescription, term.title] = [term.title, ""];
    box.textContent = term.ariaDescription;
    const { left, top, bottom } = term.getBoundingClientRect();
    const fitsBelow = bottom + box.offsetHeight + MARGIN < innerHeight;
    box.style.left = `${Math.max(Math.min(left, innerWidth - box.offsetWidth - MARGIN), MARGIN)}px`;
    box.style.top = `${fitsBelow ? bottom + 4 : top - box.offsetHeight - 4}px`;
  }

  for (const name of ["pointerover", "focusin", "click"]) addEventListener(name, follow, true);
  for (const name of ["scroll", "keydown"]) addEventListener(name, () => (box.hidden = true), true);
}

/** Every page has terms, so the listeners stay. */
export function remove() {}

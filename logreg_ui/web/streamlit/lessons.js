// For the lessons: moves the focus to what is new, ignores a doubled press, and saves typing as it pauses.

// A press here replaces the screen, so its double would land on something else.
const STEPS = ".st-key-words, .st-key-chapters, .st-key-ending, .st-key-drafted, [class*='st-key-deck-']";
const WRITING = ".st-key-words textarea, .st-key-question-form textarea";
const PAUSE_MS = 700;

// Streamlit loads this module afresh for each use, so what they share lives on the window.
const shared = /** @type {Window & {logregLessons?: {focused: string | null}}} */ (window);
const memory = (shared.logregLessons ??= listen());

/** @param {{data: {focus: string | null}}} component */
export default function ({ data }) {
  if (!data.focus || data.focus === memory.focused) return;
  memory.focused = data.focus;
  const target = document.querySelector(`.st-key-${CSS.escape(data.focus)}`);
  // On a slow connection this can come after the visitor has begun to type.
  if (!(target instanceof HTMLElement) || document.activeElement?.matches(WRITING)) return;
  target.tabIndex = -1;
  target.focus();
}

function listen() {
  /** @param {Event} event */
  const ignore = (event) => {
    if (!(event.target instanceof Element) || !event.target.closest("button")?.closest(STEPS)) return;
    event.preventDefault();
    event.stopPropagation();
  };
  document.addEventListener("click", (event) => event.detail > 1 && ignore(event), true);
  document.addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && ignore(event), true);

  // Streamlit sends a text area only when it is left, which a reload does not wait for.
  let timer = 0;
  document.addEventListener("input", ({ target }) => {
    if (!(target instanceof Element) || !target.matches(WRITING)) return;
    clearTimeout(timer);
    const send = new KeyboardEvent("keydown", { key: "Enter", ctrlKey: true, bubbles: true });
    timer = window.setTimeout(() => target.dispatchEvent(send), PAUSE_MS);
  });
  return { focused: null };
}

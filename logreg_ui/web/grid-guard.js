// Two ways in which Streamlit's grid loses an edit before Python ever hears of it.

// The grid sends its edits 150 ms after the last one.
const SENDING_MS = 300;

export default function () {
  if (window.logregGridGuard) return;
  window.logregGridGuard = true;
  let sentBy = 0;

  function noteEdit({ target }) {
    if (target.closest?.(".stDataFrame, .gdg-input")) sentBy = performance.now() + SENDING_MS;
  }

  // Every key in an open cell starts a timer. If Enter arrives before the last digit's timer has
  // fired, as it does on a busy browser, that timer discards the edit.
  function shieldTyping(event) {
    const finishes = ["Enter", "Tab", "Escape"].includes(event.key);
    if (event.target.matches?.(".gdg-input") && !finishes) event.stopPropagation();
  }

  // A link clicked before the edit is sent would take the grid away with it.
  function holdClick(event) {
    const target = event.target.closest?.("a, button");
    if (!target || !event.isTrusted || performance.now() > sentBy) return;
    event.preventDefault();
    event.stopPropagation();
    setTimeout(() => target.click(), SENDING_MS);
  }

  addEventListener("keydown", noteEdit, true);
  addEventListener("paste", noteEdit, true);
  addEventListener("keydown", shieldTyping, true);
  addEventListener("click", holdClick, true);
}

// Streamlit's grid starts a timer on every key in an open cell. If Enter arrives before the last
// digit's timer has fired, as it does on a busy browser, that timer discards the edit.

export default function () {
  if (window.logregGridKeys) return;
  window.logregGridKeys = true;
  const shield = (event) => {
    const finishes = ["Enter", "Tab", "Escape"].includes(event.key);
    if (event.target.matches?.(".gdg-input") && !finishes) event.stopPropagation();
  };
  addEventListener("keydown", shield, true);
}

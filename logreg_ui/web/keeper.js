// Writes one slot of the work to this tab's sessionStorage, or hands back what is there.

const SLOTS = ["aside", "work", "place"];
const OWNER = "logreg.owner";

export default function ({ data, setStateValue }) {
  const state = (window.logregKeeper ??= { asked: null, full: {} });
  document.documentElement.lang = data.language;
  const owner = sessionStorage.getItem(OWNER);

  // Another session wrote this. Nothing may overwrite it until Python has taken it back.
  const waiting = owner !== null && owner !== data.tab && !data.restored;
  document.body.classList.toggle("lx-restoring", waiting);
  if (waiting) {
    if (data.slot === "place" && state.asked !== data.tab) {
      state.asked = data.tab;
      const found = SLOTS.map((slot) => [slot, sessionStorage.getItem(`logreg.${slot}`)]);
      setStateValue("found", { tab: data.tab, ...Object.fromEntries(found) });
    }
    return;
  }

  const key = `logreg.${data.slot}`;
  let full = data.value === null;
  try {
    if (data.slot === "place") sessionStorage.setItem(OWNER, data.tab);
    if (!full) sessionStorage.setItem(key, data.value);
  } catch {
    full = true;
  }
  // An older copy must not come back as if it were the latest.
  if (full) sessionStorage.removeItem(key);
  if (full !== Boolean(state.full[key])) setStateValue("full", (state.full[key] = full));
}

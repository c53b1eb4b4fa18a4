// Writes one slot of the work to this tab's sessionStorage, or hands back what is there.

const SLOTS = ["aside", "work", "place"];

export default function ({ data, setStateValue }) {
  const state = (window.logregKeeper ??= { asked: null, full: {}, report: {} });
  document.documentElement.lang = data.language;
  const owner = sessionStorage.getItem("logreg.owner");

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

  if (data.slot === "place") store("owner", data.tab);
  let full = !store(data.slot, data.value);
  // The work in hand comes before the work set aside.
  if (full && data.slot === "work" && data.value !== null && sessionStorage.getItem("logreg.aside")) {
    store("aside", null);
    state.report.aside?.(true);
    full = !store("work", data.value);
  }
  state.report[data.slot] = (isFull) => {
    if (isFull !== Boolean(state.full[data.slot])) setStateValue("full", (state.full[data.slot] = isFull));
  };
  state.report[data.slot](full);
}

/** Whether the value fitted. If not the slot is emptied: an older copy must not pass for the latest. */
function store(slot, value) {
  try {
    if (value === null) throw new RangeError("too large to send");
    sessionStorage.setItem(`logreg.${slot}`, value);
    return true;
  } catch {
    sessionStorage.removeItem(`logreg.${slot}`);
    return false;
  }
}

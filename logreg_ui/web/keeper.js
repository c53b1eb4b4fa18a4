// Writes one slot of the work to this tab's sessionStorage, or hands back what is there.

const SLOTS = ["aside", "work", "place"];

// Frames on one course page share the tab's storage, so each keeps its work under its own address.
window.logregFrame ??= /[?&]embed=true/i.test(location.search) ? location.pathname + location.search : "";
const keyOf = (slot) => `logreg.${slot}${window.logregFrame}`;

export default function ({ data, setStateValue }) {
  const state = (window.logregKeeper ??= watchConnection({ asked: null, report: {} }));
  document.documentElement.lang = data.language;
  if (data.slot === "place") state.wake = () => setStateValue("reconnected", Date.now());

  // Another session wrote this. Nothing may overwrite it until Python has taken it back.
  const owner = sessionStorage.getItem(keyOf("owner"));
  const waiting = owner !== null && owner !== data.tab && !data.restored && state.wrote !== data.tab;
  document.body.classList.toggle("lx-restoring", waiting);
  if (waiting) {
    if (data.slot === "place" && state.asked !== data.tab) {
      state.asked = data.tab;
      const found = SLOTS.map((slot) => [slot, sessionStorage.getItem(keyOf(slot))]);
      setStateValue("found", { tab: data.tab, ...Object.fromEntries(found) });
    }
    return;
  }

  state.wrote = data.tab;
  state.report[data.slot] = (kept) => kept !== data.kept && setStateValue("report", { kept, at: Date.now() });
  if (data.slot === "place") store("owner", data.tab);
  let kept = store(data.slot, data.value);
  // The work in hand comes before the work set aside.
  if (!kept && data.slot === "work" && data.value !== null && sessionStorage.getItem(keyOf("aside"))) {
    store("aside", null);
    state.report.aside?.(false);
    kept = store("work", data.value);
  }
  state.report[data.slot](kept);
}

/** Streamlit reconnects without a rerun, which would spend the user's next edit on restoring. */
function watchConnection(state) {
  const app = document.querySelector(".stApp");
  const observer = new MutationObserver(() => app.dataset.testConnectionState === "CONNECTED" && state.wake?.());
  observer.observe(app, { attributeFilter: ["data-test-connection-state"] });
  return state;
}

/** Whether the value fitted. If not the slot is emptied: an older copy must not pass for the latest. */
function store(slot, value) {
  try {
    if (value === null) throw new RangeError("too large to send");
    sessionStorage.setItem(keyOf(slot), value);
    return true;
  } catch {
    sessionStorage.removeItem(keyOf(slot));
    return false;
  }
}

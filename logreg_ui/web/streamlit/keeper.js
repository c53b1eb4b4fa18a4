// Writes one slot of the work to this tab's sessionStorage, or hands back what is there.

/**
 * @typedef {{slot: string, value: string | null, kept: boolean, owner: string, restored: boolean, language: string}} Slot
 * @typedef {{suffix: string, asked?: string, wrote?: string, wake?: () => void, report: Record<string, (kept: boolean) => void>}} Memory
 */

const SLOTS = ["owner", "origin", "aside", "work", "course", "place"];
// What gives way, in this order, when the work in hand does not fit.
const SPARE = ["origin", "aside"];

// Streamlit loads this module afresh for each slot and page, so what they share lives on the window.
const shared = /** @type {Window & {logregKeeper?: Memory}} */ (window);
const memory = (shared.logregKeeper ??= begin());
const keyOf = (/** @type {string} */ slot) => `logreg.${slot}${memory.suffix}`;

/** @param {{data: Slot, setStateValue: (name: string, value: unknown) => void}} component */
export default function ({ data, setStateValue }) {
  document.documentElement.lang = data.language;
  if (data.slot === "place") memory.wake = () => setStateValue("reconnected", Date.now());

  // Another session wrote this. Nothing may overwrite it until Python has taken it back.
  const owner = read("owner");
  const waiting = owner !== null && owner !== data.owner && !data.restored && memory.wrote !== data.owner;
  document.body.classList.toggle("lx-restoring", waiting);
  if (waiting) {
    if (data.slot === "place" && memory.asked !== data.owner) {
      memory.asked = data.owner;
      setStateValue("found", { for: data.owner, ...Object.fromEntries(SLOTS.map((slot) => [slot, read(slot)])) });
    }
    return;
  }

  memory.wrote = data.owner;
  const report = (/** @type {boolean} */ kept) => void (kept !== data.kept && setStateValue("report", { kept, at: Date.now() }));
  memory.report[data.slot] = report;
  if (data.slot === "place") store("owner", data.owner);
  let kept = store(data.slot, data.value);
  for (const spare of data.slot === "work" && data.value !== null ? SPARE : []) {
    if (kept || !read(spare)) continue;
    store(spare, null);
    memory.report[spare]?.(false);
    kept = store("work", data.value);
  }
  report(kept);
}

/** @returns {Memory} */
function begin() {
  // Streamlit reconnects without a rerun, which would spend the user's next edit on restoring.
  const app = /** @type {HTMLElement} */ (document.querySelector(".stApp"));
  const observer = new MutationObserver(() => app.dataset.testConnectionState === "CONNECTED" && memory.wake?.());
  observer.observe(app, { attributeFilter: ["data-test-connection-state"] });
  // Frames on one course page share the tab's storage, so each keeps its work under its own address.
  const suffix = /[?&]embed=true/i.test(location.search) ? location.pathname + location.search : "";
  return { suffix, report: {} };
}

/**
 * In a frame on another site, even naming the storage can throw.
 * @template T
 * @param {(storage: Storage) => T} use
 */
function withStorage(use) {
  try {
    return use(sessionStorage);
  } catch {
    return null;
  }
}

/** @param {string} slot */
function read(slot) {
  return withStorage((storage) => storage.getItem(keyOf(slot)));
}

/**
 * Whether the value fitted. If not the slot is emptied: an older copy must not pass for the latest.
 * @param {string} slot
 * @param {string | null} value
 */
function store(slot, value) {
  const kept = value !== null && withStorage((storage) => storage.setItem(keyOf(slot), value)) !== null;
  if (!kept) withStorage((storage) => storage.removeItem(keyOf(slot)));
  return kept;
}

// The parts of the learning rate's sweep that have arrived, by name. They outlive any one figure.

const MOST_KEPT = 6;

/**
 * @template Part
 * @param {Map<string, Part>} parts
 * @param {string} name
 * @param {Part | undefined} part
 */
function keep(parts, name, part) {
  const known = part ?? parts.get(name);
  parts.delete(name);
  if (known) parts.set(name, known);
  for (const oldest of [...parts.keys()].slice(0, -MOST_KEPT)) parts.delete(oldest);
}

/** @type {Map<string, Wire.SweptRuns>} */
export const sweptRuns = new Map();
/** @type {Map<string, Wire.DescentStates>} */
export const sweptPauses = new Map();
/** Fires "arrival". */
export const arrivals = new EventTarget();

/**
 * @param {Wire.SweepParcel} parcel
 * @returns {string[]} the names of its parts that are still missing
 */
export function receive({ runs_name, runs, pause_name, pause }) {
  keep(sweptRuns, runs_name, runs);
  keep(sweptPauses, pause_name, pause);
  if (pause) arrivals.dispatchEvent(new Event("arrival"));
  return [runs_name, pause_name].filter((name) => !sweptRuns.has(name) && !sweptPauses.has(name));
}

// What the user did waits here until Python acknowledges it, so that a rerun loses nothing.

/**
 * @typedef {{ id: number, tab: string, name: string, details: any }} Sent
 * @typedef {object} Post The part of a Streamlit component that carries events.
 * @property {{ tab: string, seen: number }} data
 * @property {(name: string, value: unknown) => void} setStateValue
 */

const RESEND_MS = 2000;
// Streamlit repeats a component's last value with every later rerun.
const MOST_REPEATED_CHARACTERS = 20_000;
let lastId = 0;

export class Outbox {
  /** @type {Sent[]} */
  waiting = [];
  #post;
  #timer = 0;
  #attempts = 0;
  #bulky = false;

  /** @param {Post} post */
  constructor(post) {
    this.#post = post;
  }

  /** Call with each answer from Python. @param {Post} post */
  hear(post) {
    this.#post = post;
    const { seen, tab } = post.data;
    this.waiting = this.waiting.filter((event) => event.id > seen && event.tab === tab);
    if (this.#bulky && !this.waiting.length) this.#flush();
    else this.#remind();
  }

  /** @param {string} name @param {object} [details] */
  send(name, details = {}) {
    lastId = Math.max(lastId + 1, Date.now());
    this.waiting.push({ id: lastId, tab: this.#post.data.tab, name, details });
    this.#attempts = 0;
    this.#flush();
  }

  /** Stop resending, as the component has left the page. */
  rest() {
    clearTimeout(this.#timer);
  }

  #flush() {
    // Only a changed value reaches Python's callback, hence the attempt's number.
    const events = this.waiting.map((event) => ({ ...event, attempt: this.#attempts }));
    this.#bulky = JSON.stringify(events).length > MOST_REPEATED_CHARACTERS;
    this.#post.setStateValue("events", events);
    this.#remind();
  }

  // A rerun can cut a callback short. The wait doubles, since resending restarts a slow page.
  #remind() {
    this.rest();
    if (!this.waiting.length) return;
    this.#timer = window.setTimeout(() => {
      this.#attempts += 1;
      this.#flush();
    }, RESEND_MS * 2 ** this.#attempts);
  }
}

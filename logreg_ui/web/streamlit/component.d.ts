/** What Streamlit hands to a component's default export. */
interface Component<Data> {
  data: Data;
  parentElement: HTMLElement;
  setStateValue(name: string, value: unknown): void;
  setTriggerValue(name: string, value: unknown): void;
}

/** What `mount` in widgets/live.py adds to a component's own data. */
interface Mounted {
  modules: string[];
  bundle: string;
  not_loaded: string;
  tab: string;
  seen: number;
}

interface Window {
  logregBundle?: Promise<{ load: (name: string) => any }>;
}

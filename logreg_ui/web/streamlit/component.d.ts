/** What Streamlit hands to a component's default export. */
interface Component<Data> {
  data: Data;
  parentElement: HTMLElement;
  setStateValue(name: string, value: unknown): void;
  setTriggerValue(name: string, value: unknown): void;
}

/** What widgets/live.py sends. */
interface LiveData {
  figure: { scene: string; words: Record<string, string> };
  modules: string[];
  tab: string;
  seen: number;
}

interface Window {
  logregScenes?: Record<string, Promise<any[]>>;
}

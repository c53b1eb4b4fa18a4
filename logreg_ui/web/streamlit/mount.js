// Streamlit's entry point. The real code is in modules, which are fetched once for each scene.

/** @param {Component<LiveData>} component */
export default function (component) {
  const { data, parentElement } = component;
  // Resolved once: a page switch changes the address, and the app may be under a base path.
  /** @param {string} path */
  const fetchModule = (path) => import(new URL(path, document.baseURI).href);
  // All are asked for together, rather than one level of imports at a time.
  const loading = ((window.logregScenes ??= {})[data.figure.scene] ??= Promise.all(data.modules.map(fetchModule)));
  loading.then(
    ([live, scene]) => live.render(component, scene.default),
    () => parentElement.replaceChildren(Object.assign(document.createElement("p"), { role: "alert", className: "lx-failed", textContent: data.figure.words.not_loaded })),
  );
  return () => loading.then(([live]) => live.remove(parentElement), () => {});
}

// Streamlit's entry point. The real code is in modules, which are fetched only once.

/** @param {Component<Mounted>} component */
export default function (component) {
  const { data, parentElement } = component;
  // Resolved once: a page switch changes the address, and the app may be under a base path.
  /** @param {string} path */
  const fetchModule = (path) => import(new URL(path, document.baseURI).href);
  // All are asked for together, rather than one level of imports at a time.
  const loading = ((window.logregModules ??= {})[String(data.modules)] ??= Promise.all(data.modules.map(fetchModule)));
  loading.then(
    ([entry, ...others]) => entry.render(component, ...others),
    () => parentElement.replaceChildren(Object.assign(document.createElement("p"), { role: "alert", className: "lx-failed", textContent: data.not_loaded })),
  );
  return () => loading.then(([entry]) => entry.remove(parentElement), () => {});
}

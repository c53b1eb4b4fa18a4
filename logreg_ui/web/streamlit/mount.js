// Streamlit's entry point. The real code is in a bundle of modules, which is fetched only once.

/** @param {Component<Mounted>} component */
export default function (component) {
  const { data, parentElement } = component;
  // Resolved once: a page switch changes the address.
  window.logregBundle ??= import(new URL(data.bundle, document.baseURI).href);
  const loading = window.logregBundle.then(({ load }) => data.modules.map(load));
  loading.then(
    ([entry, ...others]) => entry.render(component, ...others),
    () => parentElement.replaceChildren(Object.assign(document.createElement("p"), { role: "alert", className: "lx-failed", textContent: data.not_loaded })),
  );
  // Streamlit also cleans up a call that newer data overtook, though the component is still there.
  return () => loading.then(([entry]) => parentElement.isConnected || entry.remove(parentElement), () => {});
}

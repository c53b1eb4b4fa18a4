// Streamlit's entry point. The real code is in modules, which are fetched once for all figures.

export default function (component) {
  // Resolved once: a page switch changes the address, and the app may be under a base path.
  const fetchModule = (path) => import(new URL(path, document.baseURI).href);
  // All are asked for together, rather than one level of imports at a time.
  window.logregLive ??= Promise.all(component.data.modules.map(fetchModule)).then(([live]) => live);
  const loading = window.logregLive;
  loading.then(
    (live) => live.render(component),
    () => delete window.logregLive,
  );
  return () => loading.then((live) => live.remove(component.parentElement));
}

// Streamlit's entry point. The real code is in modules, which are fetched once for all figures.

export default function (component) {
  // Resolved once: a page switch changes the address, and the app may be under a base path.
  window.logregLive ??= import(new URL(`${component.data.modules}live.js`, document.baseURI).href);
  const loading = window.logregLive;
  loading.then(
    (live) => live.render(component),
    () => delete window.logregLive,
  );
  return () => loading.then((live) => live.remove(component.parentElement));
}

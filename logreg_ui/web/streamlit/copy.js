// Shows a link and puts it on the clipboard.

/** @param {{parentElement: HTMLElement, data: {link: string, label: string, copy: string, copied: string}}} component */
export default function ({ parentElement, data }) {
  const [input, button] = [parentElement.querySelector("input"), parentElement.querySelector("button")];
  if (!input || !button) return;
  const copy = async () => {
    input.select();
    // The clipboard API exists only on https and localhost; a classroom's server may be neither.
    const copied = await (navigator.clipboard?.writeText(data.link).then(() => true, () => false) ?? document.execCommand("copy"));
    button.textContent = copied ? data.copied : data.copy;
  };
  button.onclick = copy;
  input.ariaLabel = data.label;
  if (input.value === data.link) return;
  input.value = data.link;
  button.textContent = data.copy;
  void copy();
}

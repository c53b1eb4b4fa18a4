// Shows a link and puts it on the clipboard.

export default function ({ parentElement, data }) {
  const [input, button] = ["input", "button"].map((name) => parentElement.querySelector(name));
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
  copy();
}

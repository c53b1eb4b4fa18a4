// Selecting with the mouse. A tap arrives as mouse events too, and a finger that scrolls does not.

/** @param {import("./grid.js").Grid} grid */
export function listenToPointer(grid) {
  const { cells, selection, view, field } = grid;
  let finger = false;

  /** @param {MouseEvent} event */
  function drag(event) {
    selection.extend(view.placeAt(event));
    if (selection.reach.row !== selection.active.row || selection.reach.column !== selection.active.column) view.reveal(selection.reach);
    grid.draw();
  }

  /** @param {MouseEvent} event */
  function select(event) {
    const place = view.placeAt(event);
    const onHeading = Boolean(/** @type {Element} */ (event.target).closest("thead"));
    if (onHeading && place.column < 0) selection.all();
    else if (onHeading) {
      selection.go({ row: 0, column: place.column });
      selection.extend({ row: cells.rows - 1, column: place.column });
    } else if (event.shiftKey) selection.extend(place);
    else selection.go(place, place.column < 0);
    return !onHeading;
  }

  view.scroller.addEventListener("pointerdown", (event) => (finger = event.pointerType === "touch"));
  view.scroller.addEventListener("mousedown", (event) => {
    const onField = event.target === field.node;
    const onScrollbar = event.target === view.scroller && (event.offsetX >= view.scroller.clientWidth || event.offsetY >= view.scroller.clientHeight);
    if (onField && (field.open || event.button !== 0)) return;
    event.preventDefault(); // the field keeps the focus
    if (onScrollbar) return;
    const again = onField && document.activeElement === field.node && (finger || event.detail > 1);
    field.commit();
    const onCell = select(event);
    // A phone's keyboard would cover the buttons that act on whole rows.
    field.node.inputMode = finger && (selection.wholeRows || !onCell) ? "none" : "text";
    field.node.focus({ preventScroll: true });
    if (onCell) view.reveal(selection.reach);
    if (again) field.amend();
    else if (onCell && event.button === 0) {
      addEventListener("mousemove", drag);
      addEventListener("mouseup", () => removeEventListener("mousemove", drag), { once: true });
    }
    grid.draw();
  });
}

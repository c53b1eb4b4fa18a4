// The keyboard, as in a spreadsheet.

/** @type {Record<string, [rows: number, columns: number] | undefined>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** @param {import("./grid.js").Grid} grid */
export function listenToKeys(grid) {
  const { cells, selection, view, field } = grid;
  let leaving = false;

  /** Where a key leads from a cell. @param {KeyboardEvent} event @param {import("./selection.js").Place} from */
  function destination({ key, ctrlKey, metaKey }, { row, column }) {
    const far = ctrlKey || metaKey;
    const last = { row: Math.max(cells.rows - 1, 0), column: cells.columns - 1 };
    const [down, across] = ARROWS[key] ?? [0, 0];
    if (down) return { row: far ? Math.max(down * Math.max(last.row, row), 0) : row + down, column };
    if (across) return { row, column: far ? across * last.column : column + across };
    if (key === "Home") return { row: far ? 0 : row, column: 0 };
    if (key === "End") return far ? last : { row, column: last.column };
    if (key === "PageUp" || key === "PageDown") return { row: row + (key === "PageUp" ? -view.page : view.page), column };
    return null;
  }

  /** Whether the key was the grid's. @param {KeyboardEvent} event */
  function press(event) {
    const { key, shiftKey } = event;
    // Under a Korean layout the key's name is not its Latin letter.
    const letter = /^[a-z]$/i.test(key) ? key : event.code.replace("Key", "");
    const command = event.ctrlKey || event.metaKey ? letter.toLowerCase() : "";
    const target = field.mode === "amending" || event.altKey ? null : destination(event, shiftKey ? selection.reach : selection.active);

    if (key === "Tab" || key === "Enter" || target) {
      field.commit();
      if (target && shiftKey) selection.extend(target);
      else if (target) selection.go(target);
      else if (key === "Enter") selection.enter(shiftKey ? -1 : 1);
      else if (leaving || !selection.tab(shiftKey ? -1 : 1)) return false;
      view.reveal(selection.reach);
    } else if (field.open) {
      if (key !== "Escape" && command !== "z") return false;
      field.cancel();
    } else if (key === "Escape") selection.go(selection.active);
    else if (key === "F2") field.amend();
    else if (key === "Delete" || key === "Backspace") grid.erase();
    else if (key === " " && shiftKey) selection.wholeRows = true;
    else if (command === "a") selection.all();
    else if (command === "z" && !shiftKey) cells.outbox.send("undo");
    else return command === "z" || command === "y"; // the field's own history is of other cells
    return true;
  }

  field.node.addEventListener("keydown", (event) => {
    if (event.isComposing || ["Shift", "Control", "Meta", "Alt"].includes(event.key)) return;
    const wasOpen = field.open;
    if (press(event)) event.preventDefault();
    // Escape and then Tab leaves the table from any cell.
    leaving = event.key === "Escape" && !wasOpen;
    grid.draw();
  });
  field.node.addEventListener("blur", () => (leaving = false));
}

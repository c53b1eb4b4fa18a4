"""Edit a grid under AppTest, by sending the operations that the browser would."""


class Grid:
    """Rows count from 0, and columns are those on show. The row after the last is the blank one."""

    def __init__(self, visitor, name="table"):
        self.visitor, self.key = visitor, f"{name}-grid"

    @property
    def shown(self):
        return self.visitor.sent_to(self.key)

    def send(self, operation, **details):
        return self.visitor.drag(self.key, operation, **details)

    def _edit(self, operation, row, column, text, **details):
        shown = self.shown
        place = {"top": row, "bottom": row + 1, "columns": [shown["columns"][column]]}
        return self.send(operation, **{"edition": shown["edition"], **place, **details}, text=text)

    def type(self, row, column, text, **details):
        return self._edit("fill", row, column, text, **details)

    def paste(self, row, column, text, **details):
        return self._edit("paste", row, column, text, **details)

    def add(self, *cells):
        return self.paste(self.shown["rows"], 0, "\t".join(map(str, cells)))

    def remove(self, top, count=1, **details):
        edit = {"edition": self.shown["edition"], "top": top, "bottom": top + count}
        return self.send("remove", **edit | details)

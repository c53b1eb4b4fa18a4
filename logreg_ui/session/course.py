"""How far a visitor has got in the lessons. It is kept through a reload."""

from logreg_ui.work.value import Value


class Course(Value):
    guess: int | None = None
    revealed: bool = False

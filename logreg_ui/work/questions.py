"""Questions about an experiment, and a student's replies.

A built-in lesson and a teacher's own question are both a `Question`.
"""

from typing import Annotated, Literal, Self, get_args

from pydantic import Field, model_validator

from logreg_ui.work.schema import Work
from logreg_ui.work.value import Value
from logreg_ui.work.view import View

MOST_QUESTIONS = 20
MOST_CHOICES = 6
LONGEST_NAME = 80
LONGEST_CHOICE = 200
LONGEST_TEXT = 1_000

# The pages that have a picture of the work.
Page = Literal["sigmoid", "data", "gradient", "descent", "boundary", "curves", "evaluate", "report"]
PICTURED = get_args(Page)
Name = Annotated[str, Field(max_length=LONGEST_NAME)]
Text = Annotated[str, Field(max_length=LONGEST_TEXT)]
Choice = Annotated[str, Field(min_length=1, max_length=LONGEST_CHOICE)]
Place = Annotated[int, Field(ge=0, lt=MOST_CHOICES)]  # of a choice
Response = Place | Text


class Asked(Value):
    """The words of a question. Without choices, its answer is written."""

    prompt: Text = Field(min_length=1)
    choices: tuple[Choice, ...] = Field(default=(), max_length=MOST_CHOICES)
    key: Place | None = None

    @model_validator(mode="after")
    def _key_is_a_choice(self) -> Self:
        if len(self.choices) == 1 or (self.key is not None and self.key >= len(self.choices)):
            raise ValueError("there are no choices or several, and the key is one of them")
        return self

    def accepts(self, response: Response | None) -> bool:
        if isinstance(response, int):
            return response < len(self.choices)
        return response is None or not self.choices

    def in_words(self, response: Response | None) -> str:
        return self.choices[response] if isinstance(response, int) else response or ""

    def is_right(self, response: Response | None) -> bool:
        return self.key is not None and response == self.key


class Experiment(Value):
    page: Page
    work: Work
    view: View = View()


class Question(Value):
    asked: Asked
    experiment: Experiment
    explanation: Text = ""
    predict: bool = True  # the result stays hidden until the student has predicted it

    # Only built-in lessons have these, so they are not stored.
    attempt: str = ""  # what to do with the picture
    parts: tuple[str, ...] | None = None  # of the page's picture; None shows all of it
    parts_before: tuple[str, ...] | None = None  # until the prediction; None shows the data alone
    variants: dict[str, Experiment] = Field(default={})  # to switch between, by their labels
    full_page: Page | None = None  # to explore on, if not the picture's


class Assignment(Value):
    title: Name = ""
    questions: tuple[Question, ...] = Field(min_length=1, max_length=MOST_QUESTIONS)

    @property
    def nbytes(self) -> int:
        tables = {question.experiment.work.table for question in self.questions}
        return sum(table.nbytes for table in tables) + 10 * LONGEST_TEXT * len(self.questions)


class Reply(Value):
    """A student's work on one question. Only the first prediction counts, and `done` is final."""

    prediction: Response | None = None
    answer: Response | None = None
    done: bool = False
    # The experiment as the student left it. There is no token if it does not fit a link.
    page: Page | None = None
    token: str = Field(default="", max_length=2_000, pattern=r"^[-.0-9A-Z_a-z]*$")


class Answers(Value):
    """What a student hands in. It repeats a teacher's questions, so that it can be read alone."""

    student: Name = Field(min_length=1)
    assignment: str = Field(max_length=40)  # the id of its syllabus
    title: Name = ""
    asked: dict[str, Asked] = Field(default={}, max_length=MOST_QUESTIONS)
    replies: dict[str, Reply] = Field(max_length=100)

"""A visitor's replies, the assignments they have opened, and any that they are writing.

All of it is work, so the tab keeps it through a reload.
"""

from typing import Self

from pydantic import Field

from logreg_core import InputError
from logreg_ui.stored.assignments import MOST_CHARACTERS, encode_assignment
from logreg_ui.teaching.syllabus import BUILT_IN, Syllabus, read_assignment
from logreg_ui.work.questions import (
    LONGEST_CHOICE,
    MOST_CHOICES,
    MOST_QUESTIONS,
    Asked,
    Assignment,
    Experiment,
    Name,
    Question,
    Reply,
    Text,
)
from logreg_ui.work.value import Value

MOST_ASSIGNMENTS = 30
MOST_KEPT_CHARACTERS = 3 * MOST_CHARACTERS


class Form(Value):
    """A question as far as the teacher has typed it."""

    prompt: Text = ""
    lines: str = ""  # a choice on each
    key: str | None = None  # by its words, so that it follows its line
    explanation: Text = ""
    predict: bool = True
    place: int | None = None  # in the draft, if it rewords a question there

    @classmethod
    def of(cls, question: Question, place: int) -> Self:
        asked = question.asked
        return cls(
            prompt=asked.prompt,
            lines="\n".join(asked.choices),
            key=asked.in_words(asked.key) or None,
            explanation=question.explanation,
            predict=question.predict,
            place=place,
        )

    @property
    def choices(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(filter(None, map(str.strip, self.lines.splitlines()))))

    def question(self, experiment: Experiment) -> Question:
        choices = self.choices
        if not self.prompt.strip():
            raise InputError("question_empty")
        if len(choices) == 1 or len(choices) > MOST_CHOICES:
            raise InputError("choices_count", most=MOST_CHOICES)
        if any(len(choice) > LONGEST_CHOICE for choice in choices):
            raise InputError("choice_too_long", limit=LONGEST_CHOICE)
        key = choices.index(self.key) if self.key in choices else None
        return Question(
            asked=Asked(prompt=self.prompt.strip(), choices=choices, key=key),
            experiment=experiment,
            explanation=self.explanation.strip(),
            predict=self.predict,
        )


class Course(Value):
    replies: dict[str, Reply] = Field(default={})  # by the question's name
    student: Name = ""
    assignments: tuple[str, ...] = ()  # in their stored form; the latest is last
    link: str | None = None  # the id of the assignment in the address, once it has been opened
    opened: str | None = None  # the question that the player showed last
    ended: str | None = None  # the id of the syllabus whose ending is on show

    draft: str = ""  # the teacher's assignment, in its stored form
    form: Form | None = None

    # The student

    @property
    def syllabuses(self) -> list[Syllabus]:
        return [*map(Syllabus.of, reversed(self.assignments)), BUILT_IN]

    def syllabus_of(self, name: str | None) -> Syllabus | None:
        return next((each for each in self.syllabuses if name in each.names), None)

    def reply(self, name: str) -> Reply:
        return self.replies.get(name, Reply())

    def with_reply(self, name: str, reply: Reply) -> Self:
        return self.but(replies=self.replies | {name: reply})

    def has_begun(self, syllabus: Syllabus) -> bool:
        return any(name in self.replies for name in syllabus.names)

    def unfinished(self, syllabus: Syllabus) -> list[str]:
        return [name for name in syllabus.names if not self.reply(name).done]

    def with_assignment(self, new: Syllabus) -> Self:
        """Only an assignment with no replies ever makes way for another."""
        others = [each for each in self.syllabuses[-2::-1] if each.id != new.id]
        for kept in (others, list(filter(self.has_begun, others))):
            tokens = [each.token for each in (*kept, new)]
            if len(tokens) <= MOST_ASSIGNMENTS and sum(map(len, tokens)) <= MOST_KEPT_CHARACTERS:
                return self.but(assignments=tokens)
        raise InputError("too_many_assignments")

    def without(self, syllabus: Syllabus) -> Self:
        return self.but(
            assignments=[token for token in self.assignments if token != syllabus.token],
            replies={name: r for name, r in self.replies.items() if name not in syllabus.names},
        )

    # The teacher

    @property
    def drafted(self) -> tuple[Question, ...]:
        return read_assignment(self.draft).questions if self.draft else ()

    @property
    def title(self) -> str:
        return read_assignment(self.draft).title if self.draft else ""

    def with_draft(self, questions: tuple[Question, ...], title: str | None = None) -> Self:
        if len(questions) > MOST_QUESTIONS:
            raise InputError("too_many_questions", limit=MOST_QUESTIONS)
        if not questions:
            return self.but(draft="")
        draft = Assignment(title=self.title if title is None else title, questions=questions)
        return self.but(draft=encode_assignment(draft))

    def with_form_saved(self, experiment: Experiment | None) -> Self:
        """A new question is about `experiment`. A reworded one keeps its own."""
        form, questions = self.form, list(self.drafted)
        if form and form.place is not None:
            questions[form.place] = form.question(questions[form.place].experiment)
        elif form and experiment:
            questions.append(form.question(experiment))
        return self.with_draft(tuple(questions)).but(form=None)

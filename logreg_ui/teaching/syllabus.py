"""A list of questions to work through: the built-in lessons, or a teacher's assignment."""

import hashlib
from dataclasses import dataclass
from typing import Self

from logreg_ui.analysis.cache import remember
from logreg_ui.language.texts import plain
from logreg_ui.stored.assignments import decode_assignment
from logreg_ui.teaching import lessons
from logreg_ui.work.questions import Answers, Asked, Assignment, Question, Reply


@dataclass(frozen=True)
class Syllabus:
    """Each question has a name that no other syllabus uses."""

    id: str
    names: tuple[str, ...]
    token: str = ""  # an assignment's stored form

    @classmethod
    def of(cls, token: str) -> Self:
        id, count = id_of(token), len(read_assignment(token).questions)
        return cls(id, tuple(f"{id}-{place}" for place in range(1, count + 1)), token)

    @property
    def is_built_in(self) -> bool:
        return not self.token

    @property
    def title(self) -> str:
        if self.is_built_in:
            return plain("page.lessons")
        return read_assignment(self.token).title or plain("assignment.untitled")

    def question(self, name: str) -> Question:
        if self.is_built_in:
            return lessons.question(name)
        return read_assignment(self.token).questions[self.names.index(name)]

    def asked(self, name: str) -> Asked:
        """In plain text, and without the work of a lesson's explanation."""
        return lessons.asked(name) if self.is_built_in else self.question(name).asked

    def answers(self, student: str, replies: dict[str, Reply]) -> Answers:
        own = {name: replies[name] for name in self.names if name in replies}
        if self.is_built_in:  # the teacher reads these questions in their own language
            return Answers(student=student, assignment=self.id, replies=own)
        return Answers(
            student=student,
            assignment=self.id,
            title=read_assignment(self.token).title,
            asked={name: self.asked(name) for name in self.names},
            replies=own,
        )


BUILT_IN = Syllabus("lessons", tuple(lessons.LESSONS))


def id_of(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()[:24]


def read_assignment(token: str) -> Assignment:
    return remember(("assignment", id_of(token)), lambda: decode_assignment(token))

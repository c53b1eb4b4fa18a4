"""A class's answers files, read together: who said what, and how many said each thing."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Self

from logreg_core import InputError
from logreg_core.reading.table import Table
from logreg_ui.language.texts import plain
from logreg_ui.teaching import lessons
from logreg_ui.teaching.syllabus import BUILT_IN
from logreg_ui.work.questions import Answers, Asked, Reply

RIGHT = "✓"


class Handed(NamedTuple):
    file: str
    content: Answers | InputError
    size: int = 0  # in memory, roughly


class Note(NamedTuple):
    """Why a file was left out, or needs a second look."""

    file: str
    problem: InputError


@dataclass(frozen=True)
class Gradebook:
    title: str
    asked: dict[str, Asked]
    numbers: dict[str, int]  # of each question, as the students saw it
    students: list[Answers]
    notes: list[Note]

    @classmethod
    def of(cls, files: Sequence[Handed]) -> Self:
        """The class's assignment is the one that most of the files answer."""
        sound = [each.content for each in files if isinstance(each.content, Answers)]
        votes = Counter(map(_assignment, {a.model_dump_json(): a for a in sound}.values()))
        usual = max(sound, key=lambda answers: votes[_assignment(answers)], default=None)
        if usual is None:
            notes = [Note(file, why) for file, why, _ in files if isinstance(why, InputError)]
            return cls("", {}, {}, [], notes)
        built_in = usual.assignment == BUILT_IN.id
        asked = {name: lessons.asked(name) for name in BUILT_IN.names} if built_in else usual.asked

        students: list[Answers] = []
        notes = []
        for file, content, _ in files:
            if isinstance(content, InputError):
                notes.append(Note(file, content))
            elif _assignment(content) != _assignment(usual):
                notes.append(Note(file, InputError("other_assignment")))
            elif not _fits(content, asked):
                notes.append(Note(file, InputError("stored_damaged")))
            elif content in students:
                notes.append(Note(file, InputError("same_answers", student=content.student)))
            else:
                if any(_alphabetical(other) == _alphabetical(content) for other in students):
                    notes.append(Note(file, InputError("same_student", student=content.student)))
                students.append(content)

        numbers = {name: place for place, name in enumerate(asked, 1)}
        if built_in:  # a class is set only some of the lessons
            asked = {n: a for n, a in asked.items() if any(n in s.replies for s in students)}
        title = BUILT_IN.title if built_in else usual.title or plain("assignment.untitled")
        return cls(title, asked, numbers, sorted(students, key=_alphabetical), notes)

    def replies(self, name: str) -> list[Reply]:
        return [student.replies.get(name, Reply()) for student in self.students]

    def stages(self, name: str) -> list[str]:
        """Whichever of the prediction and the answer anyone gave."""
        replies = self.replies(name)
        both = ("prediction", "answer")
        return [stage for stage in both if any(getattr(r, stage) is not None for r in replies)]

    def counts(self, name: str) -> dict[str, list[str]]:
        """How many students made each choice, as the columns of a table."""
        asked = self.asked[name]
        labels = [_marked(asked, place) for place in range(len(asked.choices))]
        labels = labels or [plain("gradebook.written")]
        places = [*range(len(labels)), None]
        columns = {plain("gradebook.choice"): [*labels, plain("gradebook.no_reply")]}
        for stage in self.stages(name):
            said = [getattr(reply, stage) for reply in self.replies(name)]
            made = Counter(
                (0 if each else None) if isinstance(each, str) else each for each in said
            )
            columns[plain(f"gradebook.count_{stage}")] = [str(made[place]) for place in places]
        return columns

    def columns(self, link: Callable[[Reply], str] | None = None) -> dict[str, list[str]]:
        """A row for each student. With `link` it is the spreadsheet's, which has no tick marks."""
        columns = {plain("gradebook.student"): [each.student for each in self.students]}
        for stage in ("prediction", "answer"):
            marked = {
                name: asked
                for name, asked in self.asked.items()
                if asked.key is not None and stage in self.stages(name)
            }
            if marked:
                rights = (
                    [asked.is_right(getattr(reply, stage)) for reply in self.replies(name)]
                    for name, asked in marked.items()
                )
                heading = plain(f"gradebook.right_{stage}", questions=len(marked))
                columns[heading] = [str(sum(row)) for row in zip(*rights, strict=True)]
        for name, asked in self.asked.items():
            number, replies = self.numbers[name], self.replies(name)
            for stage in self.stages(name):
                said = [getattr(reply, stage) for reply in replies]
                cells = [asked.in_words(each) if link else _marked(asked, each) for each in said]
                columns[plain(f"gradebook.{stage}", number=number)] = cells
            if link:
                columns[plain("gradebook.link", number=number)] = list(map(link, replies))
        return columns

    def to_csv(self, link: Callable[[Reply], str]) -> bytes:
        columns = self.columns(link)
        return Table.from_columns(list(columns), columns.values()).to_csv()


def _assignment(answers: Answers) -> tuple[object, ...]:
    # With its words and key, so that a file whose key was changed is not marked by it.
    return answers.assignment, answers.title, *answers.asked.items()


def _fits(answers: Answers, asked: dict[str, Asked]) -> bool:
    known = [(asked[name], reply) for name, reply in answers.replies.items() if name in asked]
    return all(each.accepts(r.prediction) and each.accepts(r.answer) for each, r in known)


def _alphabetical(answers: Answers) -> str:
    return " ".join(answers.student.casefold().split())


def _marked(asked: Asked, response: int | str | None) -> str:
    return f"{RIGHT} " * asked.is_right(response) + asked.in_words(response)

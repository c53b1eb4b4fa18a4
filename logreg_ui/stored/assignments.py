"""The stored forms of an assignment and of a student's answers: `A1.<data>` and `R1.<data>`.

The data is JSON, packed as a link's state is. docs/sharing.md describes both formats.
"""

import json
import re
from typing import Any

from logreg_core import InputError
from logreg_core.reading.table import Table
from logreg_ui import stored
from logreg_ui.stored import version1
from logreg_ui.stored.packing import pack, table_from, table_text, unpack
from logreg_ui.work.questions import MOST_QUESTIONS, Answers, Assignment, Experiment, Question

ASSIGNMENT, ANSWERS = "A", "R"
VERSION = 1
# A browser tab has to keep an assignment beside the student's own work.
MOST_CHARACTERS = 500_000
MOST_BYTES = {ASSIGNMENT: 2_000_000, ANSWERS: 600_000}
# Part of the format.
DICTIONARY = version1.DICTIONARY + (
    b'{"title":"","tables":[""],"questions":[{"asked":{"prompt":"","choices":[],"key":null},'
    b'"explanation":"","predict":true,"page":"descent","format":"2","table":0,"state":{'
    b'"readings":[{"kind":"number","decimal":null,"unit":"","missing":[],"reference":null,'
    b'"labels":[],"fractions":false}],"classes":{"positive":["1"],"negative":["0"],"cutoff":null,'
    b'"counts":"none","count_column":null},"shape":null,"translated":[0,1],'
    b'"degree":1,"dropped":[],"holdout":{"kind":"none","share":0.25,"seed":0},"batch":null,'
    b'"shuffle":true},"result":"descent","built_in":true,"shown":[],"held":[],"hill_weight":0,'
    b'"ball":null,"loss_surface":false,"surface":false,"scored":"held_out","score_curve":"roc",'
    b'"miss_cost":null,"steps":[],"lesson":null}}}]}'
)
_START = re.compile(rf"\s*([{ASSIGNMENT}{ANSWERS}])([0-9]{{1,4}})\.")


def kind_of(text: str) -> str | None:
    """`ASSIGNMENT` or `ANSWERS`, if the text begins as one does."""
    return start[1] if (start := _START.match(text)) else None


def encode_assignment(assignment: Assignment) -> str:
    tables: dict[Table, int] = {}
    questions = []
    for question in assignment.questions:
        experiment = question.experiment
        state, table = stored.state_of(experiment.work, experiment.view)
        questions.append(
            question.model_dump(mode="json", include={"asked", "explanation", "predict"})
            | {"page": experiment.page, "format": str(stored.VERSION)}
            | {"table": tables.setdefault(table, len(tables)), "state": state}
        )
    texts = [table_text(table).decode() for table in tables]
    return _packed(ASSIGNMENT, {"title": assignment.title, "tables": texts, "questions": questions})


def decode_assignment(text: str) -> Assignment:
    with stored.refusing_damage():
        data = _unpacked(ASSIGNMENT, text)
        if max(len(data["tables"]), len(data["questions"])) > MOST_QUESTIONS:
            raise InputError("too_many_questions", limit=MOST_QUESTIONS)
        tables = [table_from(table.encode()) for table in data["tables"]]
        questions = tuple(_question(each, tables) for each in data["questions"])
        return Assignment(title=data["title"], questions=questions)


def encode_answers(answers: Answers) -> str:
    return _packed(ANSWERS, answers.model_dump(mode="json"))


def decode_answers(text: str) -> Answers:
    with stored.refusing_damage():
        return Answers(**_unpacked(ANSWERS, text))


def _question(data: dict[str, Any], tables: list[Table]) -> Question:
    if int(data["format"]) > stored.VERSION:
        raise InputError("stored_newer")
    work, view = stored.from_state(data["format"], data["state"], tables[data["table"]])
    return Question(
        asked=data["asked"],
        experiment=Experiment(page=data["page"], work=work, view=view.but(lesson=None)),
        explanation=data["explanation"],
        predict=data["predict"],
    )


def _packed(kind: str, data: object) -> str:
    content = json.dumps(data, ensure_ascii=False, separators=(",", ":")).encode()
    if len(content) <= MOST_BYTES[kind]:
        text = f"{kind}{VERSION}.{pack(content, DICTIONARY)}"
        if len(text) <= MOST_CHARACTERS:
            return text
    raise InputError("assignment_too_large")


def _unpacked(kind: str, text: str) -> Any:
    start = _START.match(text)
    if not start or start[1] != kind or len(text.strip()) > MOST_CHARACTERS:
        raise ValueError("not something that the app wrote")
    if int(start[2]) > VERSION:
        raise InputError("stored_newer")
    try:
        content = unpack(text[start.end() :].strip(), DICTIONARY, MOST_BYTES[kind])
    except InputError as error:  # it names a table's limit, which is not the one that was passed
        raise ValueError("larger than the app writes") from error
    return json.loads(content)

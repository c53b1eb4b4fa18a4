"""A teacher's questions: written, stored, answered, and gathered from a class."""

import csv
import io
import json
import random

import pytest

from logreg_core import InputError
from logreg_ui import stored
from logreg_ui.session import keeper
from logreg_ui.session.course import MOST_ASSIGNMENTS, Course, Form
from logreg_ui.session.workspace import Workspace
from logreg_ui.stored import assignments
from logreg_ui.stored.assignments import (
    decode_answers,
    decode_assignment,
    encode_answers,
    encode_assignment,
)
from logreg_ui.stored.packing import pack, unpack
from logreg_ui.teaching.gradebook import Gradebook, Handed
from logreg_ui.teaching.syllabus import BUILT_IN, Syllabus
from logreg_ui.work.questions import PICTURED, Asked, Assignment, Experiment, Question, Reply
from logreg_ui.work.view import View
from tests.driver import ROOT
from tests.pages.visitor import Visitor
from tests.works import example, rows_of, simulated, work_of

FROZEN = ROOT / "tests" / "cases" / "stored"
MARKUP = "![i](http://example.test/x) <b>$x$ :red[r]"
MINE = work_of([(1, 0), (2, 1), (3, 0), (4, 1)], ["hours", "passed"])


def question(work=MINE, page="descent", prompt="Which?", choices=("A", "B"), key=1, **fields):
    asked = Asked(prompt=prompt, choices=choices, key=key if choices else None)
    return Question(asked=asked, experiment=Experiment(page=page, work=work), **fields)


def token_of(*questions, title="Week 3"):
    return encode_assignment(Assignment(title=title, questions=questions))


def student_at(token):
    visitor = Visitor(page="lessons")
    visitor.app.query_params["a"] = token
    return visitor.run()


def press(visitor, start):
    [button] = [each for each in visitor.app.button if (each.key or "").startswith(start)]
    button.click()
    return visitor.run()


def cause_of(do, *args):
    with pytest.raises(InputError) as raised:
        do(*args)
    return raised.value.cause


def altered(token, change):
    data = json.loads(unpack(token[3:], assignments.DICTIONARY, 10**7))
    change(data)
    return token[:3] + pack(json.dumps(data).encode(), assignments.DICTIONARY)


# The formats


def test_an_assignment_comes_back_whole_and_ten_questions_fit_a_link():
    works = [example("surprise", rate=rate / 10) for rate in range(1, 9)] + [
        MINE,
        example("berkeley"),
    ]
    questions = tuple(
        question(work, prompt=f"질문 {i}: what will the loss do?", explanation="It falls.")
        for i, work in enumerate(works)
    )
    token = token_of(*questions)
    assert decode_assignment(token) == Assignment(title="Week 3", questions=questions)
    assert len(token) < stored.LONGEST_LINK - 100


def test_a_table_that_questions_share_is_stored_and_held_once():
    work = simulated(2_000)
    one, five = (token_of(*[question(work.but(degree=d + 1)) for d in range(n)]) for n in (1, 5))
    assert len(five) < len(one) + 500
    assert len({id(each.experiment.work.table) for each in decode_assignment(five).questions}) == 1


def test_the_frozen_assignment_and_answers_open():
    assignment = decode_assignment((FROZEN / "assignment1.logreg").read_text())
    first, second = assignment.questions
    assert (assignment.title, first.asked, first.explanation, first.predict) == (
        "3주차 homework",
        Asked(prompt="Will it settle?", choices=("Yes", "No"), key=1),
        "The rate is too large.",
        True,
    )
    work, view = first.experiment.work, first.experiment.view
    assert (work.table, work.settings.rate, view.epoch) == (example("surprise").table, 0.5, 40)
    assert (second.experiment.page, second.asked.choices, second.predict) == ("boundary", (), False)
    assert rows_of(second.experiment.work.table) == rows_of(MINE.table)

    answers = decode_answers((FROZEN / "answers1.logreg").read_text())
    assert (answers.student, list(answers.asked.values())) == (
        "김민지",
        [first.asked, second.asked],
    )
    replies = list(answers.replies.values())
    assert [(r.prediction, r.answer, r.done) for r in replies] == [
        (0, 1, True),
        (None, "2.5", True),
    ]
    assert (FROZEN / "version1.link").read_text().strip().endswith(f"?w={replies[0].token}")
    assert stored.decode(replies[1].token)[0].table == MINE.table


def test_damage_is_refused_with_its_cause():
    token, shuffle = token_of(question()), random.Random(0)
    answers = encode_answers(Syllabus.of(token).answers("Ana", {}))
    for decode, text in ((decode_assignment, token), (decode_answers, answers)):
        for _ in range(60):
            cut = shuffle.randrange(3, len(text) - 2)
            assert cause_of(decode, text[:cut]) == "stored_damaged"
            assert cause_of(decode, text[:cut] + text[cut + 1 :]) == "stored_damaged"
        assert cause_of(decode, f"{text[0]}2{text[2:]}") == "stored_newer"
    assert cause_of(decode_assignment, answers) == "stored_damaged"

    def first(**changes):
        return lambda data: data["questions"][0].update(changes)

    changes = [
        (first(page="../app"), "stored_damaged"),
        (first(table=5), "stored_damaged"),
        (first(asked={"prompt": "?", "choices": ["A", "B"], "key": 2}), "stored_damaged"),
        (first(explanation="x" * 1_001), "stored_damaged"),
        (first(format="3"), "stored_newer"),
        (lambda data: data.update(questions=[]), "stored_damaged"),
        (lambda data: data.update(questions=data["questions"] * 21), "too_many_questions"),
        (lambda data: data.update(title=" " * 3_000_000), "stored_damaged"),
    ]
    for change, cause in changes:
        assert cause_of(decode_assignment, altered(token, change)) == cause


def test_a_draft_that_would_be_too_large_stays_as_it_was():
    noise = random.Random(0)
    one, other = (work_of([(noise.randbytes(200_000).hex(), 1)]) for _ in range(2))
    course = Course().with_draft((question(one), question(one)))
    larger = (*course.drafted, question(other), question(work_of([("0" * 2_000_000, 1)])))
    assert cause_of(course.with_draft, larger[:3]) == "assignment_too_large"
    assert cause_of(course.with_draft, larger[3:]) == "assignment_too_large"
    assert cause_of(course.with_draft, (question(),) * 21) == "too_many_questions"


def test_only_assignments_without_replies_make_way():
    course = Course()
    for i in range(MOST_ASSIGNMENTS + 1):
        syllabus = Syllabus.of(token_of(question(), title=str(i)))
        course = course.with_assignment(syllabus)
        if i != 3:
            course = course.with_reply(syllabus.names[0], Reply(prediction=0))
    titles = {each.title for each in course.syllabuses[:-1]}
    assert titles == {str(i) for i in range(MOST_ASSIGNMENTS + 1)} - {"3"}
    assert cause_of(course.with_assignment, Syllabus.of(token_of(question()))) == (
        "too_many_assignments"
    )


# The teacher writes


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ({"prompt": " "}, "question_empty"),
        ({"lines": "A\n A\n"}, "choices_count"),
        ({"lines": "\n".join("ABCDEFG")}, "choices_count"),
        ({"lines": "A\n" + "B" * 201}, "choice_too_long"),
    ],
)
def test_a_question_that_cannot_be_asked_says_why(typed, cause):
    form = Form(**{"prompt": "Which?"} | typed)
    assert cause_of(form.question, question().experiment) == cause


def test_a_teacher_writes_rewords_and_arranges_and_a_restart_loses_nothing():
    named = work_of([("Ana", 1, 0), ("Ben", 2, 1), ("Cy", 3, 0)], ["name", "x", "y"])
    teacher = Visitor(named.with_columns([1], 2), "descent")
    teacher.opened.add("share")
    teacher.run().click("draft.add").set("text_area", "draft.prompt", "First?")
    teacher.set("text_area", "draft.choices", "Up\nDown").set("selectbox", "draft.key", "Down")
    teacher.set("text_area", "draft.choices", "Down\nUp\nFlat").click("draft.save")
    teacher.workspace.adjust(rate=0.7)
    teacher.click("draft.add").set("text_area", "draft.prompt", "Second?").click("draft.save")
    teacher.click("draft.up", place=2).click("draft.remove", place=1).click("draft.put_back")
    teacher.click("draft.edit", place=2).set("text_area", "draft.explanation", "Because.")

    after = Workspace(language="en")
    keeper.restore(after, keeper.slots_of(teacher.workspace) | {"owner": "gone"})
    assert after.course == teacher.workspace.course and after.course.form.explanation == "Because."

    teacher.click("draft.save")
    second, first = decode_assignment(teacher.files["assignment.logreg"]()).questions
    assert first.asked == Asked(prompt="First?", choices=("Down", "Up", "Flat"), key=0)
    assert (first.explanation, second.asked) == ("Because.", Asked(prompt="Second?"))
    assert [each.experiment.work.settings.rate for each in (first, second)] == [0.1, 0.7]
    assert first.experiment.work.table.names == ("x", "y")


# The student answers


def test_a_student_answers_and_the_authors_words_stay_text():
    token = token_of(
        question(prompt=MARKUP, choices=(MARKUP, "B"), key=0, explanation=MARKUP),
        question(page="boundary", choices=(), predict=False),
        title=MARKUP,
    )
    names, student, screens = Syllabus.of(token).names, student_at(token), []
    assert [type(figure).__name__ for figure in student.figures] == ["Figure"]
    for step in (
        lambda: student,
        lambda: press(student, f"choice-{names[0]}-1").click("lessons.explore"),
        lambda: student.workspace.adjust(rate=0.7) or student.click("assignment.back"),
        lambda: student.set("radio", "lessons.answer", 0).click("assignment.reveal"),
        lambda: student.click("lessons.next").click("assignment.reveal"),
    ):
        screens += step().markdown
    assert student.warnings == [student.says("error.reply_empty")]
    student.set("text_area", "lessons.answer", "2.5").click("assignment.reveal")
    student.click("lessons.finish").type("answers.name", " Ana Lee ")
    answers = decode_answers(student.files["answers-Ana-Lee.logreg"]())
    screens += student.click("lessons.all").markdown

    written = {each.value for each in student.app.text} | {MARKUP}
    outside_code = [part for each in set(screens) - written for part in each.split("`")[::2]]
    assert not any("example.test" in part for part in outside_code)
    first, second = answers.replies.values()
    assert (answers.student, first.prediction, first.answer) == ("Ana Lee", 1, 0)
    assert (second.prediction, second.answer, second.page) == (None, "2.5", "boundary")
    assert stored.decode(first.token)[0].settings.rate == 0.7


def test_another_link_keeps_the_answers_and_a_bad_one_says_why():
    first, second = token_of(question()), token_of(question(), title="Week 4")
    [name] = Syllabus.of(first).names
    student = press(student_at(first), f"choice-{name}-0")
    for parameters in (
        {"a": second},
        {"w": stored.encode(example("seven"), View())},
        {"a": first[:-9]},
    ):
        student.app.query_params = parameters
        student.run()
    assert student.warnings == [student.says("error.stored_damaged")]
    assert student.workspace.course.reply(name).prediction == 0
    assert [each.title for each in student.workspace.course.syllabuses[:2]] == ["Week 4", "Week 3"]


@pytest.mark.parametrize("page", PICTURED)
def test_a_question_on_any_page_and_any_table_has_a_picture_or_a_reason(page):
    empty = MINE.but(table=MINE.table.without_rows(range(4)))
    token = token_of(*(question(work, page) for work in (example("berkeley", epochs=20), empty)))
    student = student_at(token)
    for name in Syllabus.of(token).names:
        press(student, f"choice-{name}-0").check_numbers()
        assert student.figures or student.app.get("plotly_chart") or student.app.info
        press(student, f"next-{name}")
    assert student.says("ending.not_yet") in student.screen


# The teacher collects


WEEK = Syllabus.of(token_of(question(), question(choices=())))


def handed(student, prediction=0, answer=1, written="", syllabus=WEEK):
    replies = [Reply(prediction=prediction, answer=answer), Reply(answer=written or None)]
    answers = syllabus.answers(student, dict(zip(syllabus.names, replies, strict=False)))
    return Handed(f"{student}.logreg", decode_answers(encode_answers(answers)))


def test_the_class_is_counted_and_each_odd_file_is_named():
    cheat = handed("Eve", 0, 0)
    keys = {name: asked.but(key=asked.key and 0) for name, asked in cheat.content.asked.items()}
    book = Gradebook.of(
        [
            handed("Old", syllabus=Syllabus.of(token_of(question(), title="Week 2"))),
            handed("ben", 1, 1),
            handed("Ana", written="why"),
            handed("Ana", written="why"),
            handed("ana ", 0, None),
            cheat._replace(content=cheat.content.but(asked=keys)),
            handed("Far", 5),
            Handed("cut", InputError("stored_damaged")),
        ]
    )
    assert [(note.file, note.problem.cause) for note in book.notes] == [
        ("Old.logreg", "other_assignment"),
        ("Ana.logreg", "same_answers"),
        ("ana .logreg", "same_student"),
        ("Eve.logreg", "other_assignment"),
        ("Far.logreg", "stored_damaged"),
        ("cut", "stored_damaged"),
    ]
    choice, written = (list(book.counts(name).values())[1:] for name in WEEK.names)
    assert (choice, written) == ([["2", "1", "0"], ["0", "2", "1"]], [["1", "2"]])
    names, predictions, answers, *_ = book.columns().values()
    assert (names, predictions, answers) == (["Ana", "ana ", "ben"], list("001"), list("101"))


def test_names_and_answers_stay_text_in_the_spreadsheet():
    book = Gradebook.of([handed("=1+1", written='@SUM(A1),"x"\n-y')])
    _, row = csv.reader(io.StringIO(book.to_csv(lambda _: "link").decode("utf-8-sig")))
    assert row == ["'=1+1", "0", "1", "A", "B", "link", '\'@SUM(A1),"x"\n-y', "link"]


def test_answers_to_the_built_in_lessons_are_marked_by_the_apps_own_key():
    answers = BUILT_IN.answers("Ana", {"rate": Reply(prediction=1), "roc": Reply(prediction=2)})
    columns = Gradebook.of([Handed("a", answers)]).columns()
    assert list(columns.values())[1:] == [["1"], ["✓ 0.1"], ["It falls"]]
    assert [name.partition(".")[0] for name in list(columns)[2:]] == ["7", "13"]

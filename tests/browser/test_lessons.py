"""Lessons and assignments under a real mouse and keyboard."""

import base64
import csv
import io

import numpy as np
import segno

from logreg_ui.stored.assignments import decode_answers, decode_assignment
from tests.browser.visitor import read_png
from tests.works import example


def focused(visitor):
    return visitor.page.evaluate("document.activeElement.innerText")


def heading(visitor):
    return visitor.page.locator("h1").last.inner_text()


def press(visitor, name):
    """A button whose name also holds its icon's."""
    visitor.page.get_by_role("button", name=name).click()
    visitor.settle()


def drop(visitor, files):
    files = [
        {"name": name, "mimeType": "text/plain", "buffer": data} for name, data in files.items()
    ]
    visitor.page.locator("input[type=file]").set_input_files(files)


def saved(visitor, name):
    with visitor.page.expect_download() as started:
        visitor.page.get_by_role("button", name=name).click()
    return started.value.path().read_bytes()


def test_the_keyboard_alone_takes_a_lesson_and_its_tick_outlives_a_reload(visit):
    student = visit("lessons")
    student.page.locator(".st-key-card-a_and_b button").focus()
    for keys, arrival in (
        (["Enter"], "Which way does the curve move?"),
        (["Tab", "Tab", "Enter"], "Your prediction: Right"),
        (["Tab", "Enter"], "The answer: Left"),
        (["Tab", "Tab", "Enter"], "What does a mean?"),
    ):
        for key in keys:
            student.keyboard.press(key)
        student.until(lambda: arrival in focused(student) and len(focused(student)) < 400)  # noqa: B023
        student.settle()
    student.reload()
    student.until(lambda: heading(student), "3. What does a mean?")
    press(student, "All lessons")
    ticked = student.page.locator("[class*=st-key-card-]", has_text="Done").all_inner_texts()
    assert len(ticked) == 1 and "What do a and b do?" in ticked[0]


def test_a_slow_double_click_skips_nothing(visit):
    student = visit("lessons")
    press(student, "Which learning rate?")
    # The second click comes only when the next screen is there to take it.
    for name, arrival in (("Next", "8. Why standardise?"), ("It still bounces", "Now try it.")):
        student.click(name)
        student.sees(arrival)
        student.settle()
        student.role("button", "Next" if name == "Next" else "Show why").hover()
        student.mouse.down(click_count=2)
        student.mouse.up(click_count=2)
        student.page.wait_for_timeout(300)
        student.settle()
        assert arrival in student.text()


def test_from_a_teachers_question_to_the_class_table(visit):
    teacher = visit("descent", example("surprise", epochs=200))
    press(teacher, "Share")
    press(teacher, "Add a question")
    teacher.role("textbox", "Question").fill("![i](http://example.test/x) Which rate bounces?")
    teacher.until(lambda: "bounces?" in teacher.kept("course"))
    teacher.reload()
    press(teacher, "Share")
    teacher.role("textbox", "Explanation, shown after the answer").fill("<b>0.5</b> does.")
    press(teacher, "Save the question")
    link = teacher.page.locator(".st-key-assignment-link input").input_value()
    assignment = saved(teacher, "Save the assignment")
    assert decode_assignment(assignment.decode()).questions[0].explanation == "<b>0.5</b> does."

    # The student has work in this tab already, which comes back from it while the link opens.
    student = visit("data", example("seven"))
    student.page.goto(link)
    student.sees("![i](http://example.test/x) Which rate bounces?")
    student.settle()
    student.role("textbox", "Your prediction").fill("=0.3")
    press(student, "That is my prediction")
    student.role("textbox", "Your answer").fill("0.5")
    press(student, "That is my answer")
    student.sees("<b>0.5</b> does.")
    press(student, "Finish")
    assert student.work().example == "seven"
    student.role("textbox", "Your name").fill("김민지")
    answers = saved(student, "Download my answers")
    assert decode_answers(answers.decode()).student == "김민지"

    teacher.keyboard.press("Escape")
    teacher.go("lessons")
    press(teacher, "Collect a class's answers")
    drop(teacher, {"a.logreg": answers, "a.logreg.txt": answers, "cut.logreg": answers[:90]})
    teacher.until(lambda: teacher.cells(".lx-table")[1:2], [["김민지", "=0.3", "0.5"]])
    assert "counted once" in teacher.text() and "cut short" in teacher.text()
    _, row = csv.reader(io.StringIO(saved(teacher, "Download CSV").decode("utf-8-sig")))
    assert row[:3] == ["김민지", "'=0.3", "0.5"] and row[3].startswith(f"{teacher.url}/descent?w=")

    press(teacher, "Share")
    teacher.page.get_by_text("This page").click()
    teacher.settle()
    file = {"name": "assignment.logreg.txt", "mimeType": "text/plain", "buffer": assignment}
    teacher.page.locator("[data-testid=stPopoverBody] input[type=file]").set_input_files(file)
    teacher.until(lambda: heading(teacher), "Question 1 of 1")


def test_present_fills_the_window_with_a_code_of_the_link(visit):
    teacher = visit("boundary", example("nine"))
    before = teacher.canvas().bounding_box()
    press(teacher, "Share")
    link = teacher.page.locator(".st-key-link input").input_value()
    press(teacher, "Present")
    after = teacher.canvas().bounding_box()
    assert after["height"] > before["height"] and after["y"] + after["height"] < 680
    assert (
        not teacher.link("data").is_visible() and teacher.role("slider", "Threshold").is_visible()
    )

    image = teacher.page.locator(".lx-qr").get_attribute("src").partition(",")[2]
    dark = read_png(base64.b64decode(image))[40:-40:10, 40:-40:10, 0] == 0
    assert np.array_equal(dark, segno.make_qr(link, error="L").matrix)
    teacher.keyboard.press("Escape")
    teacher.link("data").wait_for()

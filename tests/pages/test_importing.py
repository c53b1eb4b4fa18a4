"""The import dialog and the column controls."""

import json

import pytest

from logreg_core.reading.table import Table
from logreg_ui.analysis.analysis import Analysis
from logreg_ui.work import columns
from logreg_ui.work.schema import new_work
from tests.driver import ROOT
from tests.pages.visitor import Visitor
from tests.works import example, imported, work_of

SEVEN = example("seven", epochs=50)
CASES = ROOT / "tests" / "cases"
EXPECTED = json.loads((CASES / "reading" / "expected.json").read_text(encoding="utf-8"))


def uploading(name, data=None, opened=()):
    visitor = Visitor(SEVEN, "data").click("import.button")
    visitor.opened.update(opened)
    data = data or (CASES / name).read_bytes()
    return visitor.set("file_uploader", "import.file", (name.split("/")[-1], data, "text/csv"))


def draft(visitor):
    return visitor.app.session_state["import-draft"]


def in_dialog(visitor, kind, key):
    """The page behind the dialog has controls of the same names."""
    label = visitor.says(key)
    [widget] = [w for w in getattr(visitor.app, kind) if w.label == label and "import" in w.key]
    return widget


def choose(visitor, kind, key, value):
    in_dialog(visitor, kind, key).set_value(value)
    return visitor.run()


def used(visitor, rows, key="import.use"):
    data = Analysis(visitor.click(key, rows=rows).work).data
    return data.X.tolist(), data.y.tolist()


def test_a_clean_file_is_two_clicks_from_its_best_fit_and_can_be_undone():
    visitor = uploading("files/korean_excel.csv")
    assert visitor.work == SEVEN and not visitor.warnings
    work = visitor.click("import.use", rows=9).work
    assert (work.title, Analysis(work).model.kind) == ("korean_excel.csv", "best")
    assert work.settings.standardize and "import-draft" not in visitor.app.session_state
    assert visitor.click("data.undo").work == SEVEN


def test_a_failed_import_opens_the_control_that_settles_it_and_loses_nothing():
    visitor = Visitor(SEVEN, "data").paste("only\n1\n2")
    assert visitor.warnings == [visitor.says("error.too_few_columns")]
    assert in_dialog(visitor, "selectbox", "import.separator").value == ","
    assert visitor.work == SEVEN and not visitor.workspace.past


def test_putting_a_row_back_keeps_the_choice_of_classes():
    visitor = uploading("reading/summary_rows_as_students.csv")
    visitor.app.button(key="import-swap").click()
    choose(visitor.run(), "button_group", "import.put_back", [8])
    assert used(visitor, 7) == ([[2], [5], [3], [7], [4], [6], [7]], [1, 0, 0, 0, 1, 1, 0])


def test_the_header_and_the_encoding_can_be_changed():
    visitor = uploading("greek.csv", "ώρες,y\n9,9\n1,0\n2,1\n".encode("cp1253"), ["import-how"])
    choose(visitor, "selectbox", "import.encoding", "cp1253")
    assert draft(visitor).work.table.names == ("ώρες", "y")
    choose(visitor, "selectbox", "import.header", 2)
    assert draft(visitor).work.table.names == ("9", "9 2")


def test_labels_are_ticked():
    visitor = uploading("reading/no_two_valued_outcome.csv")
    assert visitor.find("button", "import.use", rows=0).disabled
    choose(visitor, "button_group", "columns.positive", ["A", "B"])
    assert used(visitor, 8)[1] == [0, 1, 0, 1, 0, 1, 1, 0]


def test_a_score_gets_a_cut_off():
    visitor = Visitor(SEVEN, "data").paste("hours,score\n1,40\n5,55\n3,70\n9,85\n")
    choose(visitor, "toggle", "columns.use_cutoff", True)
    choose(visitor, "text_input", "columns.cutoff", "55")
    assert used(visitor, 4)[1] == [0, 1, 1, 1]


def test_blanks_can_be_class_zero():
    visitor = uploading("reading/tick_or_blank.csv").click("skipped.blank_is_no")
    assert used(visitor, 6)[1] == EXPECTED["tick_or_blank.csv"]["y"]


def test_counted_rows_are_guessed_and_shown():
    visitor = uploading("reading/grouped_counts.csv")
    assert in_dialog(visitor, "selectbox", "columns.count_column").value == 2
    assert sum(used(visitor, 300, "import.use_cases")[1]) == 135


def test_cases_beside_controls_are_one_choice_from_their_model():
    rows = "age,ncases,ncontrols\n" + "young,0,40\nmiddle,3,25\nold,7,11\nold,9,15\n"
    visitor = choose(uploading("a.csv", rows.encode()), "selectbox", "columns.outcome", 1)
    choose(visitor, "multiselect", "columns.inputs", [2])
    choose(visitor, "selectbox", "columns.count_column", 2)
    assert draft(visitor).work.inputs == (0,)
    assert sum(used(visitor, 110, "import.use_cases")[1]) == 19


def test_an_extra_cell_and_then_its_comma_are_asked_about():
    visitor = choose(
        uploading("reading/stray_comma_in_every_row.csv"), "selectbox", "import.extra_cell", 0
    )
    assert used(visitor.click("skipped.decimal_point"), 6)[0][:2] == [[32_000], [58_500]]


def test_an_input_with_too_many_labels_is_named_and_can_be_taken_away_again():
    rows = "".join(f"s{i},{i % 7},{i % 2}\n" for i in range(150))
    visitor = choose(
        uploading("a.csv", f"who,x,y\n{rows}".encode()), "multiselect", "columns.inputs", [1, 0]
    )
    assert visitor.warnings == [
        visitor.says("error.too_many_labels", column="who", count=150, limit=100)
    ]
    assert len(used(choose(visitor, "multiselect", "columns.inputs", [1]), 150)[1]) == 150


def test_a_table_with_one_input_can_gain_an_empty_one_but_not_lose_its_last():
    visitor = Visitor(SEVEN, "data").set("multiselect", "columns.inputs", [])
    assert (visitor.workspace.problem.cause, visitor.work) == ("no_inputs", SEVEN)
    work = visitor.set("multiselect", "columns.inputs", [0, columns.NEW_COLUMN]).work
    assert (work.table.names[work.inputs[1]], work.table.column(work.inputs[1])) == ("x2", [""] * 7)


def with_columns_open(work):
    visitor = Visitor(work, "data")
    visitor.opened.add("columns")
    return visitor.run()


def test_columns_can_be_renamed_and_trade_places():
    visitor = with_columns_open(example("nine", epochs=50))
    assert Analysis(visitor.type("columns.rename", " temperature ").work).names[0] == "temperature"
    for name, cause in (("Review hours", "name_taken"), (" ", "name_empty")):
        assert visitor.type("columns.rename", name).workspace.problem.cause == cause
    work = visitor.set("selectbox", "columns.outcome", 0).work
    assert (work.inputs, work.outcome) == ((2, 1), 0)
    assert visitor.says("error.which_labels", column="temperature", count=9) in visitor.warnings


def test_codes_become_categories_with_a_reference_and_a_missing_value():
    rows = [(ward, i % 2) for i, ward in enumerate([1, 2, 3, -999] * 3)]
    visitor = with_columns_open(work_of(rows))
    assert visitor.tables[0]["Its values"] == ["−999 (×3), 1 (×3), 2 (×3), 3 (×3)"]
    visitor.set("multiselect", "columns.missing", ["-999"]).choose("kind.label", "category")
    data = Analysis(visitor.set("selectbox", "columns.reference", "3").work).data
    assert (data.inputs[0].labels, len(data.skipped)) == (("3", "1", "2"), 3)


@pytest.mark.parametrize(("other", "counts"), [("10 10 10", "trials"), ("9 6 3", "failures")])
def test_what_a_count_column_counts_is_guessed(other, counts):
    table = Table.from_columns(["dose", "died", "n2"], ["123", "147", other.split()])
    work = columns.with_count_column(new_work(table, [0, 2], 1), 2)
    assert (work.classes.counts, work.inputs) == (counts, (0,))
    assert (Analysis(work).rows, Analysis(work).data.y.sum()) == (30, 12)


def test_the_decimal_question_changes_no_number_in_another_column():
    visitor = Visitor(work_of([("1,234", "3.125", 0), ("2", "2.875", 1), ("3", "1", 0)]), "data")
    assert visitor.warnings == [visitor.says("skipped.which_decimal", cell="1,234")]
    data = Analysis(visitor.click("skipped.decimal_comma").work).data
    assert data.X[0].tolist() == [1.234, 3.125]


def test_a_long_list_of_skipped_rows_comes_a_page_at_a_time():
    work = work_of([(1, 0), (2, 1), *[("-", 0)] * 5_000], ["x" * 2_000, "y"])
    visitor = Visitor(work, "data")
    visitor.opened.add("data-skipped")
    [listed] = visitor.run().set("selectbox", "skipped.part", 4_800).tables
    assert (listed["Row"][-1], len(listed["Row"])) == ("5002", 200)
    assert len(repr(listed)) < 30_000


def test_spellings_that_are_read_as_one_label_are_shown():
    visitor = with_columns_open(work_of([("AB", 0), ("Ab", 1), ("ab", 1), ("B", 0), ("B ", 1)]))
    assert visitor.tables[0]["Its values"] == ["AB (×3), B (×2) · AB = Ab = ab"]


def test_a_hint_of_percentages_is_shown():
    visitor = with_columns_open(imported("reading/percent_and_fraction.csv"))
    assert visitor.says("columns.fractions") in visitor.tables[0]["Its values"][0]

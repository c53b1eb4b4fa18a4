"""The Data page: the editor, the picture, the columns, imports and undo."""

import random

import pytest

from logreg_core.reading.table import Table
from logreg_ui.analysis import point_edits
from logreg_ui.analysis.analysis import Analysis
from logreg_ui.language.texts import CATALOGUES
from logreg_ui.routes import PAGES
from logreg_ui.widgets.grid import with_edits
from logreg_ui.work.examples import EXAMPLES
from tests.pages.visitor import ROOT, Visitor, example, rows_of, work_of

SEVEN = EXAMPLES["seven"]


def test_with_edits_counts_rows_as_they_were_and_spares_hidden_columns():
    table = Table.from_rows("nxy", [["Ann", "1", "0"], ["Bo", "2", "0"], ["Cy", "3", "1"]])
    edits = {
        "edited_rows": {0: {"1": "gone"}, "2": {"1": ".5", "2": None}},
        "added_rows": [{}, {"1": "1,5", "row": 4, "_index": 9}],
        "deleted_rows": [0],
    }
    expected = [["Bo", "2", "0"], ["Cy", ".5", ""], ["", "", ""], ["", "1,5", ""]]
    assert rows_of(with_edits(table, edits)) == expected


def test_typed_cells_mean_what_they_say_and_a_bad_row_is_named():
    visitor = Visitor(SEVEN, "data")
    for row, typed in enumerate([".5", "1,5", "1e-3", "lots"]):
        visitor.grid["edited_rows"][row] = {"0": typed}
        visitor.run()
    assert Analysis(visitor.work).data.X[:, 0].tolist() == [0.5, 1.5, 0.001, 10, 12, 14]
    assert visitor.rows[3] == ["lots", "1"]
    assert "Row 4 is left out" in visitor.screen and "(edited)" in visitor.screen


@pytest.mark.parametrize(("page", "table"), [("data", "table"), ("boundary", "new_rows")])
def test_switching_language_keeps_the_edits_in_a_grid(page, table):
    visitor = Visitor(work_of([(1, 0), (2, 1), (3, 0)]), page)
    visitor.grid["added_rows"].append({"0": "9"})
    edited = visitor.run().work
    assert rows_of(getattr(edited, table))[-1] == ["9", ""]
    assert visitor.switch_language("ko").work == edited


def test_undo_and_reset():
    visitor = Visitor(SEVEN, "data")
    assert visitor.find("button", "data.undo").disabled
    visitor.grid["deleted_rows"].append(0)
    edited = visitor.run().work
    assert visitor.click("data.reset").work == SEVEN
    assert len(visitor.app.data_editor[0].value) == 7
    assert visitor.click("data.undo").work == edited
    assert visitor.pick_example("penguins").work == EXAMPLES["penguins"]
    assert visitor.click("data.undo").click("data.undo").work == SEVEN


def test_reset_never_brings_another_table():
    visitor = Visitor(SEVEN, "data")
    first = visitor.paste("a,b\n1,0\n2,1\n3,0").click("import.use", rows=3).rows
    visitor.paste("c,d\n7,0\n8,1").click("import.use", rows=2).click("data.undo")
    assert visitor.drag("points", "remove", row=0).click("data.reset").rows == first


def test_edits_on_the_picture_are_written_as_the_table_is():
    work = work_of([("1,5", "m", "fail"), ("2,5", "f", "pass")])
    labels = Analysis(work).data.input_labels[1]
    assert rows_of(point_edits.add(work, [3.25, 0.9], 1).table)[2] == ["3,25", labels[1], "pass"]
    assert point_edits.move(work, 0, [-4, 0.1]).table.row(0) == ["-4", labels[0], "fail"]
    assert point_edits.flip(work, 1, 0).table.row(1) == ["2,5", "f", "fail"]
    assert rows_of(point_edits.remove(work, 0).table) == [["2,5", "f", "pass"]]
    assert point_edits.remove(work, 2) == point_edits.flip(work, 2, 0) == work


@pytest.mark.parametrize("value", [1.234, -12.345, 0.125, 1e-7, 1.5e20, 1700000001000])
def test_a_placed_point_reads_back_where_it_was_put(value):
    data = Analysis(point_edits.add(SEVEN, [value, 0.4], 0)).data
    assert (data.X[-1, 0], data.y[-1], data.skipped) == (value, 0, ())


@pytest.mark.parametrize("only", [None, "0", "1", "2", "pass", "fail", "cat"])
@pytest.mark.parametrize("label", [0, 1])
def test_a_point_joins_the_class_asked_for_when_a_class_is_missing(only, label):
    work = work_of([(1, only)] if only else [], ["x", "y"])
    before, after = Analysis(work).data, Analysis(point_edits.add(work, [5], label)).data
    assert after.y.tolist() == [*before.y, label]


def test_a_resent_event_counts_once():
    visitor = Visitor(SEVEN, "data").drag("points", "add", values=[5], label=1)
    visitor.events -= 1
    assert visitor.drag("points", "add", values=[6], label=1).rows[7:] == [["5", "1"]]


def test_one_input_or_two():
    visitor = Visitor(example("nine", start=(1, 1, 1), epochs=50), "data")
    work = visitor.choose("columns.count", 1).work
    assert (work.inputs, work.settings.start) == ((0,), "zero")
    work = visitor.choose("columns.count", 2).work
    assert (work.inputs, work.table) == ((0, 1), EXAMPLES["nine"].table)
    work = visitor.pick_example("seven").choose("columns.count", 2).work
    assert work.inputs == (0, 2) and work.table.column(2) == [""] * 7
    assert visitor.choose("columns.count", 1).figures and not visitor.app.info


def test_columns_can_be_chosen_renamed_and_swapped():
    visitor = Visitor(example("nine", epochs=50), "data").open_everything()
    assert visitor.set("selectbox", "columns.input", 1, number=1).work.inputs == (1, 0)
    role = visitor.says("columns.outcome")
    assert visitor.type("columns.rename", " Result ", role=role).work.table.names[2] == "Result"
    for name, cause in (("Study hours", "name_taken"), (" ", "name_empty")):
        assert visitor.type("columns.rename", name, role=role).workspace.problem.cause == cause
    assert Analysis(visitor.click("columns.swap").work).data.y.tolist() == [1] * 4 + [0] * 5


def test_an_ambiguous_number_is_asked_about():
    visitor = Visitor(work_of([("1,234", 0), ("2", 1), ("3", 0)]), "data")
    assert visitor.warnings == [visitor.says("skipped.which_decimal", cell="1,234")]
    assert Analysis(visitor.click("skipped.decimal_comma").work).data.X[0, 0] == 1.234


def test_an_upload_gets_settings_that_work_and_can_be_undone():
    file = ROOT / "tests" / "cases" / "files" / "korean_excel.csv"
    visitor = Visitor(SEVEN, "data").click("import.button")
    visitor.set("file_uploader", "import.file", (file.name, file.read_bytes(), "text/csv"))
    assert visitor.work == SEVEN
    next(button for button in visitor.app.button if "Use this table" in button.label).click()
    work = visitor.run().work
    assert work.title == file.name and work.settings.standardize
    assert Analysis(work).run().status in ("settled", "no_best_fit")
    assert visitor.click("data.undo").work == SEVEN


def test_a_failed_import_leaves_the_work_as_it_was():
    visitor = Visitor(SEVEN, "data").paste("only\n1\n2")
    assert visitor.warnings == [visitor.says("error.too_few_columns")]
    assert visitor.work == SEVEN and not visitor.workspace.past


def test_two_visitors_never_see_each_others_work():
    ann, bo = Visitor(page="data"), Visitor(page="data", code=list(CATALOGUES)[-1])
    ann.paste("secret,y\n1,0\n2,1\n3,0").click("import.use", rows=3)
    # The same cells under another name: results may be shared, but never words.
    bo.paste("public,y\n1,0\n2,1\n3,0").click("import.use", rows=3)
    for _ in zip(ann.tour(), bo.tour(), strict=True):
        assert "secret" not in repr([bo.markdown, bo.tables, bo.figures])
        assert "public" not in repr([ann.markdown, ann.tables, ann.figures])
    newcomer = Visitor(page="data")
    assert newcomer.work == EXAMPLES["nine"] and not newcomer.workspace.past
    assert len({ann.workspace.id, bo.workspace.id, newcomer.workspace.id}) == 3


class Walk:
    """A visitor acting at random, beside a list of what their rows and rate should have been."""

    def __init__(self, seed):
        self.random, self.visitor = random.Random(seed), Visitor(SEVEN, "data")
        self.history = [(rows_of(SEVEN.table), SEVEN.settings.rate)]

    def step(self):
        moves = [self.cell] * 4 + [self.add, self.add, self.delete, self.point, self.point]
        moves += [self.undo, self.undo, self.rate, self.bring, self.example, self.page, self.speak]
        rows, rate = self.history[-1]
        self.rows, self.new_rate = [list(row) for row in rows], rate
        self.random.choice(moves)()
        if (self.rows, self.new_rate) != self.history[-1]:
            self.history.append((self.rows, self.new_rate))
        assert (self.visitor.rows, self.visitor.work.settings.rate) == self.history[-1]
        self.visitor.check_numbers(allow_infinite=True)
        if self.visitor.page == "data":
            assert [cells for _, cells in self.shown()] == self.rows

    def on(self, page):
        return self.visitor if self.visitor.page == page else self.visitor.go(page)

    def shown(self):
        """The grid as the browser shows it: each row's place in the edits, and its cells."""
        grid, given = self.on("data").grid, self.visitor.app.data_editor[0].value
        rows = [
            (i, dict(row) | grid["edited_rows"].get(i, {}))
            for i, row in enumerate(given.to_dict("records"))
            if i not in grid["deleted_rows"]
        ]
        rows += [(~i, row) for i, row in enumerate(grid["added_rows"])]
        return [(place, [row.get(c) or "" for c in "01"]) for place, row in rows]

    def send(self):
        """Now and then the edit arrives together with a page switch."""
        return self.page() if self.random.random() < 0.2 else self.visitor.run()

    def cell(self):
        if not self.rows:
            return self.add()
        row, column = self.random.randrange(len(self.rows)), self.random.randrange(2)
        place, _ = self.shown()[row]
        typed = self.random.choice(["0", "1", ""] if column else [".5", "7", "1e1", "x", "", "-3"])
        grid = self.visitor.grid
        cells = (
            grid["added_rows"][~place] if place < 0 else grid["edited_rows"].setdefault(place, {})
        )
        cells[str(column)], self.rows[row][column] = typed or None, typed
        return self.send()

    def add(self):
        self.rows.append([str(self.random.randrange(20)), self.random.choice(["0", "1", ""])])
        self.on("data").grid["added_rows"].append(dict(zip("01", self.rows[-1], strict=True)))
        self.send()

    def delete(self):
        if self.rows:
            row = self.random.randrange(len(self.rows))
            place, _ = self.shown()[row]
            del self.rows[row]
            if place < 0:
                del self.visitor.grid["added_rows"][~place]
            else:
                self.visitor.grid["deleted_rows"].append(place)
            self.send()

    def point(self):
        x, label = self.random.randrange(20), self.random.randrange(2)
        self.on("data").drag("points", "add", values=[x], label=label)
        self.rows.append([str(x), str(label)])

    def undo(self):
        if len(self.history) > 1:
            self.on("data").click("data.undo")
            self.history.pop()
            self.rows, self.new_rate = self.history[-1]

    def rate(self):
        self.new_rate = self.random.choice([0.01, 0.3, 5, 1e6])
        self.on("descent").type("settings.rate", str(self.new_rate))

    def bring(self):
        self.rows = [[str(self.random.randrange(2, 999)), str(i % 2)] for i in range(14)]
        table = "\n".join(map("\t".join, [["grams", "passed"], *self.rows]))
        self.on("data").paste(table).click("import.use", rows=14)
        self.new_rate = 1

    def example(self):
        if self.history[-1] != self.history[0]:
            self.on("data").pick_example("seven")
            self.rows, self.new_rate = self.history[0]

    def page(self):
        self.visitor.go(self.random.choice(list(PAGES)))

    def speak(self):
        for code in sorted(set(CATALOGUES) - {self.visitor.workspace.language})[:1]:
            self.visitor.switch_language(code)


def test_a_random_walk_loses_no_edit():
    walk = Walk(seed=1)
    for _ in range(240):
        walk.step()


def test_an_example_puts_the_users_table_aside_and_undo_takes_it_back():
    mine = work_of([(1, 0), (2, 1), (3, 0), (4, 1)])
    visitor = Visitor(mine, "data")
    visitor.pick_example("seven")
    visitor.pick_example("penguins")
    assert len(visitor.workspace.set_aside) == 1
    assert visitor.click("app.go_back").work == mine

    visitor.pick_example("seven")
    assert (visitor.click("data.undo").work, visitor.workspace.set_aside) == (mine, [])


def test_going_back_keeps_the_table_it_leaves():
    first, second = work_of([(1, 0), (2, 1), (3, 0)]), work_of([(5, 1), (6, 0), (7, 1)])
    visitor = Visitor(first, "data")
    visitor.workspace.replace(second)
    assert visitor.run().click("app.go_back").work == first
    assert visitor.click("app.go_back").work == second


def test_a_click_keeps_an_edit_that_arrived_with_it():
    visitor = Visitor(page="data")
    visitor.workspace.edit(table=visitor.work.table.with_cells({(0, 0): "2.5"}))
    visitor.click("columns.swap")
    assert (visitor.work.table.row(0)[0], visitor.work.positive) == ("2.5", "0")

"""A table that the user typed or imported is always on the screen or on the shelf."""

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

from logreg_core import InputError
from logreg_ui import stored
from logreg_ui.session import history
from logreg_ui.session.keeper import restore, slots_of
from logreg_ui.session.memory import WORKSPACES
from logreg_ui.session.shelf import is_own
from logreg_ui.session.workspace import Workspace
from logreg_ui.work.examples import EXAMPLES
from logreg_ui.work.names import column_names
from logreg_ui.work.view import View
from tests.works import simulated, work_of

SEVEN, NINE = EXAMPLES["seven"], EXAMPLES["nine"]
MINE = work_of([(1, 0), (2, 1), (3, 0)])
TOKEN = stored.encode(SEVEN, View(epoch=12))


def reloaded(me):
    """As after a restart of the server: only the browser tab's copy is left."""
    new = Workspace("en")
    restore(new, slots_of(me) | {"owner": me.id})
    return new


def with_mine():
    me = Workspace("en")
    me.open(MINE)
    return me


def add_row(me, cell):
    row = [cell] * (len(me.work.table.names) - 1) + ["1"]
    me.edit(table=me.work.table.with_rows([row]))


class EveryAction(RuleBasedStateMachine):
    """`owed` holds the latest state of each table that the user has put anything into."""

    def __init__(self):
        super().__init__()
        self.me, self.owed, self.made = Workspace("en"), set(), 0

    def edited_from(self, before):
        self.owed.discard(before)
        if is_own(self.me.work) and (
            not self.me.lesson or self.me.work.table != self.me.origin.table
        ):
            self.owed.add(self.me.work.table.digest)

    def fresh_cell(self):
        self.made += 1
        return str(1_000 + self.made)

    @rule()
    def type_a_row(self):
        before = self.me.work.table.digest
        add_row(self.me, self.fresh_cell())
        self.edited_from(before)

    @rule()
    def bring_a_table(self):
        self.me.open(work_of([(self.fresh_cell(), 0), (2, 1)]))
        self.owed.add(self.me.work.table.digest)

    @rule()
    def clear_the_table(self):
        self.me.edit(table=self.me.work.table.without_rows(range(self.me.work.table.n_rows)))

    @rule(rate=st.sampled_from([0.1, 0.2]))
    def change_a_setting(self, rate):
        self.me.adjust(rate=rate)

    @rule(name=st.sampled_from(["nine", "seven"]))
    def open_an_example(self, name):
        self.me.open(EXAMPLES[name])

    @rule(own=st.booleans(), lesson=st.sampled_from([None, "rate"]))
    def follow_a_link_or_lesson(self, own, lesson):
        self.me.visit(work_of([(self.fresh_cell(), 1), (2, 0)]) if own else SEVEN, View(), lesson)

    @rule()
    def edit_a_lessons_table(self):
        self.me.visit(SEVEN, View(), "rate")
        self.type_a_row()

    @rule()
    def undo(self):
        before, is_edit = self.me.work.table.digest, self.me.past and not self.me.past[-1].turned
        self.me.undo()
        if is_edit and before != self.me.work.table.digest:  # the user takes their own edit back
            self.edited_from(before)

    @rule()
    def reset(self):
        self.me.reset()

    @rule()
    def leave_or_go_back(self):
        self.me.go_back()

    @precondition(lambda self: self.me.shelf)
    @rule(place=st.integers(0, 9))
    def take_from_the_shelf(self, place):
        self.me.take(self.me.shelf[place % len(self.me.shelf)])

    @rule()
    def reload(self):
        self.me = reloaded(self.me)

    @invariant()
    def nothing_is_lost(self):
        shelved = {stored.decode(each.token)[0].table.digest for each in self.me.shelf}
        assert self.owed <= {self.me.work.table.digest, *shelved}


TestEveryAction = EveryAction.TestCase
TestEveryAction.settings = settings(
    derandomize=True, deadline=None, database=None, max_examples=60, stateful_step_count=25
)


def test_a_lesson_left_then_undone_and_reloaded_keeps_the_table():
    me = with_mine()
    me.visit(SEVEN, View(), "rate")
    me.go_back()
    me.undo()
    me = reloaded(me)
    me.go_back()
    assert me.work == MINE


def test_any_number_of_tables_stay_on_the_shelf():
    me, works = Workspace("en"), [simulated(rows) for rows in range(10, 19)]
    for work in works:
        me.open(work)
    assert [each.opened()[0] for each in reloaded(me).shelf] == works[:-1]


def test_reset_returns_to_the_import_after_a_lesson_and_a_reload():
    me = with_mine()
    add_row(me, "7")
    edited = me.work
    me.visit(SEVEN, View(), "rate")
    me.go_back()
    me = reloaded(me)
    me.reset()
    assert me.work == MINE
    me.undo()
    assert me.work == edited


def test_leaving_a_lesson_returns_to_the_work_before_it_even_if_its_table_was_edited():
    me = Workspace("en")
    me.adjust(rate=3)
    mine = me.work
    me.visit(SEVEN, View(), "rate")
    add_row(me, "7")
    me.visit(NINE, View(), "two_rows")
    me.go_back()
    assert (me.work, me.lesson, [each.rows for each in me.shelf]) == (mine, None, [8])


def test_a_reload_on_a_running_server_keeps_the_undo_steps_and_any_size_of_table():
    me, new = with_mine(), Workspace("ko")
    WORKSPACES[me.id] = me
    restore(new, dict.fromkeys(slots_of(me)) | {"owner": me.id})
    assert (new.work, new.language) == (MINE, "en")
    new.undo()
    assert (new.work, me.work, me.shelf) == (NINE, MINE, [])


def test_a_link_in_the_address_bar_opens_once():
    me = Workspace("en", MINE, View(threshold=0.3), MINE)
    me.open_link(TOKEN)
    me.adjust(rate=3)
    me.open_link(TOKEN)
    assert me.work.settings.rate == 3 and me.view.epoch == 12
    me.go_back()
    assert (me.work, me.view.threshold) == (MINE, 0.3)


def test_a_newcomer_has_nothing_to_go_back_to():
    me = Workspace("en")
    me.open_link(TOKEN)
    assert me.work == SEVEN and not me.shelf


def test_an_example_starts_at_the_usual_threshold():
    me = Workspace("en", view=View(threshold=0.8))
    me.open(EXAMPLES["nine_classic"])
    assert me.view.threshold == 0.5


def test_a_renamed_column_is_shown_as_typed():
    assert column_names(NINE.renamed(0, "temperature"))[0] == "temperature"
    assert column_names(NINE.renamed(0, "passed")) == ("passed", "Review hours", "Passed")


def test_a_typed_start_goes_when_the_models_columns_change():
    me = Workspace("en")
    me.adjust(start=(1, 2, 3))
    me.edit(degree=2)
    assert me.work.settings.start == "zero"


def test_a_link_with_a_start_of_the_wrong_length_starts_from_zero():
    me = Workspace("en")
    me.visit(NINE.but(settings=NINE.settings.but(start=(1, 2))), View())
    assert me.work.settings.start == "zero"


def test_pinned_runs_are_labelled_with_the_powers_that_they_train_on():
    me = Workspace("en", NINE.but(degree=2, pins=(NINE.settings.but(rate=1),)))
    me.adjust(standardize=True)
    assert me.work.pins[0].standardize


def test_work_that_could_not_be_opened_again_is_refused():
    me = with_mine()
    with pytest.raises(InputError, match="state too large"):
        me.edit(new_rows=work_of([("가" * 1_800, "")] * 100).table)
    assert me.work == MINE


def test_one_damaged_table_on_the_shelf_costs_no_other():
    me, new = with_mine(), Workspace("en")
    me.open(simulated(10))
    slots = slots_of(me)
    restore(new, slots | {"owner": me.id, "aside": f"2.cut.short {slots['aside']}"})
    assert (new.work, new.shelf, new.problem.cause) == (me.work, me.shelf, "stored_damaged")


def test_a_change_that_the_model_cannot_take_changes_nothing():
    me = Workspace("en", EXAMPLES["penguins"].with_columns((1, 2, 3, 4), 5))
    with pytest.raises(InputError, match="degree too high"):
        me.edit(degree=6)
    assert (me.work.degree, me.past) == (1, [])


def test_undo_is_bounded_in_steps_and_bytes(monkeypatch):
    me = Workspace("en", MINE)
    for epochs in range(1, 120):
        me.adjust(epochs=epochs)
    assert len(me.past) == history.MOST_STEPS
    monkeypatch.setattr(history, "MOST_BYTES", 50_000)
    for rows in range(1_000, 1_010):
        me.change(simulated(rows))
    assert me.past and sum(step.work.table.nbytes for step in me.past) <= 50_000

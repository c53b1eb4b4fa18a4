"""Links, saved files, the tab's own copy, and the bounds on what is held in memory."""

import base64
import json
import zlib

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from logreg_core import InputError
from logreg_core.numerics.scaling import Scaling
from logreg_core.reading.guess import guess_columns, guess_readings
from logreg_core.reading.reader import read_table
from logreg_core.reading.table import Table
from logreg_ui import stored
from logreg_ui.analysis import cache
from logreg_ui.analysis.analysis import Analysis
from logreg_ui.stored.packing import table_text
from logreg_ui.widgets.links import link_to
from logreg_ui.work.examples import EXAMPLES
from logreg_ui.work.schema import Settings, Shape, new_work
from logreg_ui.work.shapes import shape_table
from logreg_ui.work.view import View
from tests.driver import ROOT
from tests.pages.visitor import Visitor
from tests.works import rows_of, simulated, work_of

FROZEN = ROOT / "tests" / "cases" / "stored"
ADDRESS = "https://logreg-explorer-for-statistics-101.streamlit.app/boundary"
SEVEN, NINE = EXAMPLES["seven"], EXAMPLES["nine"]
MINE = work_of([(1, 0), (2, 1), (3, 0)])
TOKEN = stored.encode(SEVEN, View(epoch=12))
BUSY_VIEW = View(epoch=1234, curve=(1.37, -9.42), bracket=7.5, threshold=0.63, probe=(7.25, 11.5))


def pack(data):
    return base64.urlsafe_b64encode(zlib.compress(data)).decode().rstrip("=")


def token_with(table=None, **changes):
    _, state, cells = TOKEN.split(".")
    stream = zlib.decompressobj(zdict=stored.DICTIONARY)
    state = json.loads(stream.decompress(base64.urlsafe_b64decode(state + "=="))) | changes
    return f"2.{pack(json.dumps(state).encode())}.{cells if table is None else pack(table)}"


def shared_link(work, view):
    return link_to(ADDRESS, stored.encode(stored.for_sharing(work), view))


@pytest.mark.parametrize("name", EXAMPLES)
def test_an_example_makes_the_round_trip_and_a_short_link(name):
    work = EXAMPLES[name]
    assert stored.decode(stored.encode(work, BUSY_VIEW)) == (work, BUSY_VIEW)
    assert len(shared_link(work, BUSY_VIEW)) < 2_000
    changes = [{"rate": 0.005}, {"method": "adam"}, {"l2": 0.01}, {"start": "random", "seed": 7}]
    pins = tuple(work.settings.but(**change) for change in changes)
    assert len(shared_link(work.but(pins=pins), BUSY_VIEW)) < 2_000


def test_an_example_fits_a_link_with_every_column_and_a_shape_with_every_row():
    shape = Shape(name="spiral", rows=2_000, noise=0.3, seed=5)
    spiral = new_work(shape_table(**dict(shape)), [0, 1], 2, shape=shape)
    for work in (EXAMPLES["penguins"].with_columns(range(5), 5).renamed(1, "bill"), spiral):
        link = shared_link(work, BUSY_VIEW)
        assert len(link) < 1_000 and stored.decode(link.partition("=")[2])[0] == work


def test_the_examples_cells_never_change():
    """Links name them instead of carrying them."""
    sums = {name: zlib.crc32(table_text(work.table)) for name, work in EXAMPLES.items()}
    assert sums == {
        "nine": 1585708207,
        "nine_classic": 1585708207,
        "nine_two_fail": 675718670,
        "seven": 2414313437,
        "seven_classic": 2414313437,
        "surprise": 1055612970,
        "sixty": 3297412756,
        "challenger": 3381850708,
        "penguins": 2013004776,
        "berkeley": 296840359,
    }


@pytest.mark.parametrize(("name", "second"), [("point", 1_450), ("comma", 45_000)])
def test_a_link_reads_the_table_as_its_sender_did(name, second):
    table = read_table(ROOT / "tests" / "cases" / "reading" / f"thousands_{name}.csv")
    sent = new_work(table, [1, 2], guess_columns(table, guess_readings(table))[1])
    opened, _ = stored.decode(stored.encode(stored.for_sharing(sent)))
    assert len(opened.table.names) == 3 and Analysis(opened).data.X[1, 1] == second
    assert np.array_equal(Analysis(opened).data.X, Analysis(sent).data.X)


def test_150_typed_rows_fit_in_a_link():
    assert len(shared_link(simulated(150), BUSY_VIEW)) < 2_000


CELLS = st.lists(st.sampled_from([*"%|\n\r\0.1é합😀 ", "%7C", "%25", "%0A"]), max_size=4).map(
    "".join
)
NUMBERS = st.floats(allow_nan=False, allow_infinity=False)


@settings(derandomize=True, deadline=None, database=None, max_examples=60)
@given(st.data(), st.integers(2, 4), NUMBERS, CELLS)
def test_any_work_makes_the_round_trip(data, width, number, words):
    row = st.lists(CELLS, min_size=width, max_size=width)
    names = data.draw(row)
    table, new = (Table.from_rows(names, data.draw(st.lists(row, max_size=4))) for _ in range(2))
    chosen = Settings(rate=abs(number) or 1, start=(number, 0.1))
    work = new_work(table, [width - 1], 0, new_rows=new, pins=(chosen,))
    work, view = work.but(title=words), View(curve=(number, 1), epoch=None)
    assert stored.decode(stored.encode(work, view)) == (work, view)


@pytest.mark.parametrize("name", ["version1.link", "version1.logreg"])
def test_version_1_still_opens(name):
    """These two files are never regenerated: people's links and files look like them."""
    work, view = stored.decode((FROZEN / name).read_text().rpartition("?w=")[2])
    assert work.table.names == ("합격 여부", "a|b 100%", "two\nlines")
    cycle = [["예", "1,5", "4"], ["아니요", "2", "%7C"], ["아니요", "3", "7"], ["예", "4", "2"]]
    assert rows_of(work.table) == cycle * (1 if name.endswith("link") else 500)
    assert rows_of(work.new_rows) == [["", "2,5", "3"]] and work.new_rows.names == work.table.names
    assert (work.inputs, work.outcome, work.result) == ((2, 1), 0, "descent")
    assert (work.example, work.title) == ("nine", "성적.csv")
    data = Analysis(work).data
    assert (data.X[:3].tolist(), data.y[:3].tolist()) == ([[4, 1.5], [7, 3], [2, 4]], [0, 1, 0])
    assert dict(work.settings) == {
        **{"rate": 0.25, "epochs": 321, "start": (0.5, -1.5, 2), "seed": 9, "standardize": True},
        **{
            "gradient": "numerical",
            "method": "momentum",
            "l2": 0.125,
            "batch": None,
            "shuffle": True,
        },
    }
    assert work.pins == (
        work.settings.but(method="adam", start="random"),
        work.settings.but(method="newton", start="zero", gradient="analytic"),
        work.settings.but(method="plain", standardize=False),
    )
    assert dict(view) == dict(View()) | {
        **{"epoch": 17, "curve": (1.25, -3.5), "curve_input": 1, "overlays": ("bracket", "best")},
        **{"bracket": 2.5, "threshold": 0.35, "probe": (3, 4.5), "topic": "check"},
        **{"step": 5, "demonstration": "stall", "outlier": 5, "lesson": None},
    }


@pytest.mark.parametrize("name", ["version2.link", "version2.logreg"])
def test_version_2_still_opens(name):
    work, view = stored.decode((FROZEN / name).read_text().rpartition("?w=")[2])
    data, repeats = Analysis(work).data, 1 if name.endswith("link") else 1_000
    assert work.table.names == ("학점", "a|b 100%", "shift", "score", "n")
    cases = [[1450, 1, 85]] * 2 + [[2100.5, 0, 70]] * 3 + [[800, 1, 64]]
    assert (data.X.tolist(), data.y.tolist()) == (cases * repeats, [1, 1, 1, 1, 1, 0] * repeats)
    assert rows_of(work.new_rows) == [["", "1.200", "day", "50", ""]]
    assert (work.title, work.degree, work.dropped, work.result) == (
        "성적.csv",
        2,
        ((1, 1),),
        "best",
    )
    assert dict(work.holdout) == {"kind": "random", "share": 0.3, "seed": 4}
    assert dict(work.settings) == {
        **{"rate": 0.25, "epochs": 321, "start": "random", "seed": 9, "standardize": True},
        **{"gradient": "analytic", "method": "momentum", "l2": 0.125, "batch": 2, "shuffle": False},
    }
    assert work.pins == (work.settings.but(rate=2),)
    assert view == View(
        **{"shown": (2, 0), "held": ((1, "day"),), "threshold": 0.35, "epoch": 17, "ball": 0.5},
        **{"surface": True, "scored": "training", "score_curve": "calibration", "miss_cost": 5},
        steps=((0, 1_000),),
    )


def test_a_version_2_link_to_a_shape_still_opens():
    work, _ = stored.decode((FROZEN / "version2-shape.link").read_text().rpartition("?w=")[2])
    assert (work.table.n_rows, work.table.row(199), work.degree) == (200, ["0.28", "0.17", "1"], 3)


def test_a_cut_token_is_refused():
    for length in range(len(TOKEN)):
        with pytest.raises(InputError, match="stored damaged"):
            stored.decode(TOKEN[:length])


def test_an_altered_token_never_opens_as_other_work():
    refused = 0
    for i in range(len(TOKEN)):
        try:  # the last character of a stream has bits to spare
            opened = stored.decode(TOKEN[:i] + ("B" if TOKEN[i] == "A" else "A") + TOKEN[i + 1 :])
            assert opened == (SEVEN, View(epoch=12))
        except InputError:
            refused += 1
    assert refused > len(TOKEN) - 6


REFUSED = {
    "newer": (lambda: "3" + TOKEN[1:], "stored_newer"),
    "newer, in another shape": (lambda: "10.anything", "stored_newer"),
    "not a token": (lambda: "합격.é.²", "stored_damaged"),
    "state is a list": (lambda: f"1.{pack(b'[]')}.{pack(b'x')}", "stored_damaged"),
    "state is nested deep": (lambda: f"1.{pack(b'[' * 100_000)}.{pack(b'x')}", "stored_damaged"),
    "unknown field": (lambda: token_with(colour="red"), "stored_damaged"),
    "epochs": (lambda: token_with(settings={"epochs": 200_001}), "stored_damaged"),
    "rate": (lambda: token_with(settings={"rate": float("nan")}), "stored_damaged"),
    "start": (lambda: token_with(settings={"start": [1]}), "stored_damaged"),
    "five pins": (lambda: token_with(pins=[{}] * 5), "stored_damaged"),
    "no such column": (lambda: token_with(inputs=[2]), "stored_damaged"),
    "threshold": (lambda: token_with(view={"threshold": 2}), "stored_damaged"),
    "not UTF-8": (lambda: token_with(b"x|\xff\ny|1"), "stored_damaged"),
    "ragged": (lambda: token_with(b"x|1|2\ny|1"), "ragged_table"),
    "rows": (lambda: token_with(b"x" + b"|1" * 100_001), "too_many_rows"),
    "columns": (lambda: token_with(b"x\n" * 200), "too_many_columns"),
    "large state": (lambda: token_with(title="x" * stored.MOST_STATE_BYTES), "too_many_bytes"),
    "large table": (lambda: token_with(b"x" * (stored.MOST_TABLE_BYTES + 1)), "too_many_bytes"),
}


@pytest.mark.parametrize(("make", "cause"), REFUSED.values(), ids=REFUSED)
def test_what_is_refused(make, cause):
    with pytest.raises(InputError) as refusal:
        stored.decode(make())
    assert refusal.value.cause == cause


def test_a_link_from_community_cloud_has_the_public_address():
    assert link_to("https://example.test/~/+/data", "1.a.b") == "https://example.test/data?w=1.a.b"


def test_a_shared_link_opens_the_same_and_carries_only_the_columns_in_use():
    named = work_of([("Ann", 1, 0), ("Bo", 2, 1), ("Cy", 3, 0)]).with_columns([1], 2)
    teacher = Visitor(named.but(pins=(Settings(epochs=9),)), "descent")
    teacher.drag("descent", "look", epoch=40).open_everything()
    token = teacher.sent_to("link")["link"].partition("?w=")[2]
    assert teacher.files["work.logreg"]() == token
    student = Visitor(page="descent", link=token)
    assert student.rows == [["1", "0"], ["2", "1"], ["3", "0"]]
    assert student.work.pins == teacher.work.pins
    assert student.workspace.view == teacher.workspace.view

    teacher.set("checkbox", "share.every_column", True)
    assert stored.decode(teacher.files["work.logreg"]())[0] == teacher.work
    assert teacher.sent_to("link")["link"].endswith(token)


def test_larger_work_travels_as_a_file():
    teacher = Visitor(simulated(600), "lessons").open_everything()
    assert teacher.app.info[0].value == teacher.says("share.too_long")
    file = ("work.logreg.txt", teacher.files["work.logreg"]().encode() + b"\r\n", "text/plain")
    student = Visitor(MINE, "lessons").open_everything()
    student.opened.clear()
    student.app.session_state["share"] = True
    assert student.set("file_uploader", "share.open", file).work == teacher.work
    assert student.click("app.go_back").work == MINE


@pytest.mark.parametrize(
    ("token", "cause"),
    [(TOKEN[:-9], "stored_damaged"), ("3.a.b", "stored_newer"), ("1" * 2_001, "link_too_long")],
    ids=["cut", "newer", "long"],
)
def test_a_bad_link_gets_a_message_and_changes_nothing(token, cause):
    visitor = Visitor(MINE, "data", link=token)
    assert visitor.warnings == [visitor.says(f"error.{cause}", limit=2_000)]
    assert visitor.work == MINE


def test_the_cache_stays_within_its_bytes():
    each = cache.MOST_BYTES // 80  # doubles: a tenth of the store
    for i in range(25):
        cache.remember(("filler", i), lambda: {"nested": [Scaling(np.empty(each), None)]})
    assert 1 < sum(key[0] == "filler" for key in cache._results) <= 10
    assert cache.remember(("filler", 24), lambda: None) is not None
    assert cache.remember(("filler", 0), lambda: None) is None
    for i in range(5):
        cache.remember(("huge", i), lambda: np.empty(11 * each))
    kept = [cache.remember(key, lambda: None) for key in [("huge", 4), ("huge", 0), ("filler", 24)]]
    assert [result is not None for result in kept] == [True, False, True]
    cache.forget_large()

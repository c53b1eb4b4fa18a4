"""What goes to the browser: its types, its size, and the table as a picture."""

import json
import tomllib

import numpy as np
import pandas as pd
import pytest

from logreg_ui.analysis.analysis import Analysis
from logreg_ui.assets import bundle
from logreg_ui.figures.arrays import narrow, packed
from logreg_ui.figures.boundary import boundary_figure
from logreg_ui.figures.palette import PALETTE
from logreg_ui.figures.scatter import Scatter
from logreg_ui.figures.template import COLORS, THEMED, inert
from logreg_ui.figures.wire import for_browser
from logreg_ui.work.examples import EXAMPLES
from logreg_ui.work.schema import Holdout
from logreg_ui.work.view import View
from tests import contract
from tests.driver import ROOT
from tests.works import work_of

PENGUINS = EXAMPLES["penguins"].with_columns((2, 4, 0), 5)


def test_the_browsers_types_are_pythons():
    written = {path.name: path.read_text(encoding="utf-8") for path in contract.FOLDER.iterdir()}
    assert written == contract.declarations(), "run `python -m tests.contract`"


def test_a_bundle_has_all_that_its_entries_import_and_no_other_scene():
    script = bundle("streamlit/live.js", "scenes/boundary.js")
    assert '"chart/contour.js"() {' in script and '"scenes/evaluate.js"() {' not in script


def test_plotly_gets_the_palette_in_both_themes():
    theme = tomllib.loads((ROOT / ".streamlit/config.toml").read_text(encoding="utf-8"))["theme"]
    for i, name in enumerate(("light", "dark")):
        assert theme[name]["chartCategoricalColors"] == [PALETTE[color][i] for color in THEMED]
        assert theme[name]["backgroundColor"] == PALETTE["paper"][i]
        assert theme[name]["textColor"] == PALETTE["ink"][i]
    assert COLORS["model"] not in inert(f"<b>{COLORS['model']}")


def test_positions_lose_precision_only_where_it_cannot_be_seen():
    assert packed(narrow([0.1, 7.3, 19.9]))["type"] == "f4"
    for far_from_zero in ([1.7e12 + 0.5, 1.7e12 + 60], [1e300, 2e300], [1e-300, 2e-300]):
        assert narrow(far_from_zero).tolist() == far_from_zero


def test_counted_cases_show_their_whole_number():
    analysis = Analysis(EXAMPLES["berkeley"])
    points = Scatter.of(analysis, View(shown=(1, 0))).points()
    piles = {(x, y): n for x, y, n in zip(points.x, points.y, points.counts, strict=True)}
    assert (len(piles), sum(piles.values())) == (12, 4526)
    assert (piles[0, 1], piles[5, 1]) == (601, 46)


def test_a_rare_place_is_drawn_though_the_sample_misses_it():
    analysis = Analysis(work_of([(9, 1)] + [(i % 3, i % 2) for i in range(30_000)]))
    assert 0 not in analysis.sample()
    assert 9 in Scatter.of(analysis, View()).points().x


def test_observed_shares_are_each_groups_own():
    table = pd.read_csv(ROOT / "logreg_ui/work/data/berkeley.csv")
    admitted = table[table.decision == "admitted"].groupby(["gender", "department"])["count"].sum()
    expected = admitted / table.groupby(["gender", "department"])["count"].sum()
    scatter = Scatter.of(Analysis(EXAMPLES["berkeley"]), View(shown=(1, 0)))
    for (name, _), shares in zip(scatter.panel([]).slice.groups, scatter.shares(), strict=True):
        assert shares.y == pytest.approx(expected[name].to_numpy())


def test_bins_hold_every_row_once_and_only_many_rows_get_them():
    assert Scatter.of(Analysis(EXAMPLES["challenger"]), View()).shares() == []
    x = np.arange(200)
    [shares] = Scatter.of(Analysis(work_of(np.column_stack([x, x >= 150]))), View()).shares()
    assert shares.x == pytest.approx(np.arange(9.5, 200, 20))
    assert shares.y.tolist() == [0] * 7 + [0.5, 1, 1]


def test_the_picture_says_what_is_held_and_marks_what_is_held_out():
    analysis = Analysis(PENGUINS.but(holdout=Holdout(kind="random")))
    scatter = Scatter.of(analysis, View(shown=(1,), held=((0, 14.5), (2, "Gentoo"))))
    assert scatter.panel([]).note == "Held at: Bill depth (mm) = 14.5, Species = Gentoo"
    assert np.flatnonzero(scatter.points().held_out).tolist() == analysis.held_out.cases.tolist()


def test_long_cells_do_not_swell_the_figure():
    rng = np.random.default_rng(0)
    rows = [[*(f"{i}{'가' * 60}",) * 3, f"n{i}", *rng.normal(size=2), i % 2] for i in range(3_000)]
    work = work_of(rows, list("abcdxuy"), epochs=1).with_columns((4, 5), 6).but(result="best")
    sent = for_browser(boundary_figure(Analysis(work), View()))
    assert len(json.dumps(sent)) < 200_000
    assert "d" in sent["panels"][0]["marks"][2]["cells"]

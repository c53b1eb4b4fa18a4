"""The built-in lessons, in teaching order. Their words are `lesson_<name>` in the catalogue."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import Any

from logreg_ui.analysis.analysis import Analysis
from logreg_ui.analysis.curve_edits import shape_work
from logreg_ui.language.texts import plain, text
from logreg_ui.teaching import findings
from logreg_ui.work.examples import EXAMPLES
from logreg_ui.work.questions import Asked, Experiment, Page, Question
from logreg_ui.work.schema import Holdout, Shape, Work
from logreg_ui.work.view import View

CHOICES = 3


@dataclass(frozen=True)
class Lesson:
    """A `Question` without its words."""

    key: int
    find: Callable[..., findings.Numbers]  # for the explanation, from each variant's analysis
    variants: list[Experiment]  # it starts with the first
    parts: tuple[str, ...]
    parts_before: tuple[str, ...] | None = None
    full_page: Page | None = None

    @property
    def start(self) -> Experiment:
        return self.variants[0]


def _on(page: Page, *works: Work, **view: Any) -> list[Experiment]:
    return [Experiment(page=page, work=work, view=View(**view)) for work in works]


def _with(work: Work, **settings: Any) -> Work:
    return work.but(settings=work.settings.but(**settings))


_SEVEN, _NINE, _BERKELEY = EXAMPLES["seven"], EXAMPLES["nine"], EXAMPLES["berkeley"]
_SURPRISE = _with(EXAMPLES["surprise"], epochs=2_000)
_BEST_CURVE = tuple(Analysis(_SURPRISE.but(result="best")).model.parameters)
_RACE = _SURPRISE.but(pins=[_SURPRISE.settings.but(rate=rate) for rate in (0.01, 0.5)])
_BOUNCING = _with(_SURPRISE, rate=0.5)
_SIXTY = _with(EXAMPLES["sixty"], rate=0.3, epochs=200)
_TWO_FAIL = EXAMPLES["nine_two_fail"].but(settings=_NINE.settings)
_LAUNCH = EXAMPLES["challenger"].but(new_rows=EXAMPLES["challenger"].new_rows.without_rows([1]))
_RARE = shape_work(Shape(name="rare", rows=700, noise=0.35, seed=2), l2=0).but(holdout=Holdout())
_RING = Shape(name="ring", rows=120, noise=0.45, seed=2)
_WATCHING = ("model", "loss", "player", "readouts")

LESSONS = {
    "line": Lesson(0, findings.line, _on("gradient", _SEVEN, topic="squares"), ("slider",)),
    "a_and_b": Lesson(
        0,
        findings.a_and_b,
        _on("sigmoid", _SEVEN, curve=(1, -7), overlays=()),
        ("b",),
        parts_before=(),
    ),
    "odds": Lesson(
        1,
        findings.odds,
        _on("sigmoid", _SURPRISE, curve=_BEST_CURVE, overlays=("bracket",), bracket=2),
        ("odds",),
    ),
    "epoch": Lesson(
        0,
        findings.epoch,
        [*_on("descent", _SEVEN, topic="step"), *_on("descent", _SEVEN, topic="step", epoch=1)],
        ("model", "readouts"),
        full_page="gradient",
    ),
    "accuracy": Lesson(2, findings.accuracy, _on("descent", _SURPRISE, epoch=100), _WATCHING),
    "squared": Lesson(
        0, findings.squared, _on("gradient", _SEVEN, topic="squares", demonstration="stall"), ()
    ),
    "rate": Lesson(1, findings.rate, _on("descent", _RACE), ("loss", "player", "race")),
    "standardize": Lesson(
        2,
        findings.standardize,
        _on("descent", _BOUNCING, _with(_BOUNCING, standardize=True), epoch=None),
        ("loss", "map", "player"),
    ),
    "batches": Lesson(
        1,
        findings.batches,
        _on("descent", _SIXTY, _with(_SIXTY, batch=1), epoch=None),
        _WATCHING,
    ),
    "finished": Lesson(
        1,
        findings.finished,
        _on("descent", _SEVEN, _with(_SEVEN, epochs=20_000), epoch=None),
        ("model", "loss", "readouts"),
    ),
    "threshold": Lesson(
        1,
        findings.threshold,
        _on("evaluate", EXAMPLES["sixty"].but(result="best")),
        ("histogram", "matrix", "threshold"),
    ),
    "rare": Lesson(
        2, findings.rare, _on("evaluate", _RARE), ("histogram", "matrix", "scores", "threshold")
    ),
    "roc": Lesson(
        0,
        findings.roc,
        _on("evaluate", EXAMPLES["penguins"]),
        ("roc", "threshold", "matrix", "scores"),
    ),
    "overfitting": Lesson(
        2, findings.overfitting, _on("curves", shape_work(_RING)), ("data", "degree", "readouts")
    ),
    "regularisation": Lesson(
        1,
        findings.regularisation,
        _on("curves", shape_work(_RING, degree=6)),
        ("data", "losses", "penalty", "readouts"),
    ),
    "penalty": Lesson(
        0,
        findings.penalty,
        _on("descent", EXAMPLES["surprise"], _with(EXAMPLES["surprise"], l2=1 / 7), epoch=None),
        ("model", "readouts"),
    ),
    "two_rows": Lesson(
        2, findings.two_rows, _on("boundary", _NINE, _TWO_FAIL), ("data",), parts_before=("data",)
    ),
    "outside": Lesson(
        2, findings.outside, _on("boundary", _LAUNCH, probe=(65,)), ("data", "probe")
    ),
    "confounding": Lesson(
        2,
        findings.confounding,
        _on("report", _BERKELEY.with_columns([0], _BERKELEY.outcome), _BERKELEY),
        (),
    ),
}
CHAPTERS = {
    "curve": ("line", "a_and_b", "odds"),
    "loss": ("epoch", "accuracy", "squared"),
    "descent": ("rate", "standardize", "batches", "finished"),
    "evaluation": ("threshold", "rare", "roc"),
    "fit": ("overfitting", "regularisation", "penalty"),
    "trust": ("two_rows", "outside", "confounding"),
}


def asked(name: str, say: Callable[[str], str] = plain) -> Asked:
    choices = tuple(say(f"lesson_{name}.choice{i}") for i in range(CHOICES))
    return Asked(prompt=say(f"lesson_{name}.predict"), choices=choices, key=LESSONS[name].key)


def question(name: str) -> Question:
    """The lesson in the visitor's language, as Markdown."""
    lesson = LESSONS[name]
    variants = lesson.variants if len(lesson.variants) > 1 else []
    return Question(
        asked=asked(name, text),
        experiment=lesson.start,
        explanation=text(f"lesson_{name}.explanation", **numbers(name)),
        attempt=text(f"lesson_{name}.attempt"),
        parts=lesson.parts,
        parts_before=lesson.parts_before,
        variants={text(f"lesson_{name}.variant{i}"): each for i, each in enumerate(variants)},
        full_page=lesson.full_page,
    )


@cache
def numbers(name: str) -> findings.Numbers:
    lesson = LESSONS[name]
    return lesson.find(*(Analysis(variant.work) for variant in lesson.variants))

"""The model that the Report page is about, and what its numbers can be trusted for."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple, TypeVar

import numpy as np

from logreg_core import InputError, probability
from logreg_core.numerics.arrays import Array, finite, quietly
from logreg_core.separating import separating_inputs
from logreg_core.summary import LikelihoodRatio, Summary, likelihood_ratios, summarize
from logreg_ui.analysis.analysis import Analysis
from logreg_ui.analysis.cache import remember

# Profile intervals that would take more than this give way to Wald's, which are labelled.
PROFILE_SECONDS, PROFILE_BYTES = 1.5, 8_000_000
CALCULATOR_SECONDS = 0.15  # it answers at every change
# The usual rule of thumb, in cases of the rarer class.
CASES_A_WEIGHT = 10

Kind = Literal["exact", "firth", "penalised"]
T = TypeVar("T")


class Estimates(NamedTuple):
    values: Array
    ends: Array | None = None  # of the 95% intervals, as (values, 2). A penalty leaves none
    profiled: bool = False


def with_intervals(
    summary: Summary, ask: Callable[..., Array], rows: Array, seconds: float = PROFILE_SECONDS
) -> Estimates:
    """`ask` is the summary's `combinations` or `probabilities`."""
    if summary.firth and len(rows) * summary.firth.interval_seconds < seconds:
        with suppress(InputError):  # it was slower than it looked
            table = ask(rows)
            return Estimates(table[:, 0], table[:, 1:], profiled=True)
    table = ask(rows, wald=True)
    return Estimates(table[:, 0], table[:, 1:])


@dataclass(frozen=True)
class Report:
    """The exact fit to the training rows: with the work's penalty, or Firth's if it needs one."""

    analysis: Analysis

    def remember(self, what: object, compute: Callable[[], T]) -> T:
        settings = self.analysis.work.settings
        penalty = settings.l2 and (settings.l2, settings.standardize)
        return remember(("report", what, self.analysis.key, penalty), compute)

    @property
    def kind(self) -> Kind:
        best = self.analysis.best
        if self.analysis.work.settings.l2 == 0:
            return "exact" if best.separation == "none" and best.converged else "firth"
        if not best.converged:
            raise InputError("fit_not_found")
        return "penalised"

    @cached_property
    def summary(self) -> Summary | None:
        if self.kind == "penalised":
            return None

        def compute() -> Summary:
            X, y, _ = self.analysis.training
            summary = summarize(X, y, firth=self.kind == "firth")
            if summary.firth and summary.nbytes > PROFILE_BYTES:
                summary.firth.forget_rows()
            return summary

        return self.remember("summary", compute)

    @property
    def parameters(self) -> Array:
        parameters = self.summary.estimates if self.summary else self.analysis.best.parameters
        assert parameters is not None, "a penalty gives any table a best fit"
        return parameters

    @quietly
    def combinations(self, rows: Array) -> Estimates:
        if not self.summary:
            return Estimates(finite(rows @ self.parameters))
        return with_intervals(self.summary, self.summary.combinations, rows)

    def probabilities(self, cases: Array) -> Estimates:
        """`cases` have the dataset's columns."""

        def compute() -> Estimates:
            X = self.analysis.features(cases)
            if not self.summary:
                return Estimates(probability(X, self.parameters[:-1], self.parameters[-1]))
            return with_intervals(self.summary, self.summary.probabilities, X, CALCULATOR_SECONDS)

        return self.remember(("probabilities", cases.tobytes()), compute)

    @cached_property
    def table(self) -> Estimates:
        """Of the parameters themselves."""
        return self.remember("table", lambda: self.combinations(np.eye(len(self.parameters))))

    @cached_property
    def columns(self) -> list[list[int]]:
        """For each input, the model's columns that it is a part of."""
        powers = np.array(self.analysis.features.terms)
        spans = (each.span for each in self.analysis.data.inputs)
        return [np.flatnonzero(powers[:, span].any(axis=1)).tolist() for span in spans]

    @cached_property
    def kept(self) -> list[int]:
        """The inputs that have a weight."""
        redundant = set(self.analysis.best.redundant)
        return [i for i, columns in enumerate(self.columns) if set(columns) - redundant]

    def is_curved(self, position: int) -> bool:
        """Whether the input is in a power or a product, and so has no single odds ratio."""
        terms = self.analysis.features.terms
        return any(sum(terms[column]) > 1 for column in self.columns[position])

    @property
    def tests(self) -> list[LikelihoodRatio] | None:
        """One for each input, with all its labels, powers and products."""
        if self.kind != "exact":
            return None
        X, y, _ = self.analysis.training
        return self.remember("tests", lambda: likelihood_ratios(X, y, self.columns))

    @property
    def separating(self) -> list[int]:
        """The inputs that are responsible for separation."""

        def find() -> list[int]:
            X, y, _ = self.analysis.training
            found = set(separating_inputs(X, y, self.analysis.best))
            return [i for i, columns in enumerate(self.columns) if found & set(columns)]

        return self.remember("separating", find)

    @property
    def weights(self) -> int:
        return len(self.analysis.features.terms) - len(self.analysis.best.redundant)

    @property
    def scarce_class(self) -> tuple[int, int] | None:
        """The rarer class and its number of cases, if they are too few for so many weights."""
        counts = np.bincount(self.analysis.training.y)
        rarer = int(counts.argmin())
        return (
            (rarer, int(counts[rarer])) if counts[rarer] < CASES_A_WEIGHT * self.weights else None
        )

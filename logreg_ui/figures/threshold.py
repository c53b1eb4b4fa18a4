"""The threshold's slider and the confusion matrix, which Boundary and Evaluate share."""

from dataclasses import dataclass

from logreg_ui.analysis.analysis import Analysis
from logreg_ui.analysis.scores import THRESHOLDS, Scores, stop_of
from logreg_ui.figures.arrays import Matrix, Numbers
from logreg_ui.figures.chart import Figure
from logreg_ui.language.texts import plain, words


@dataclass(frozen=True)
class Cut:
    thresholds: Numbers
    stop: int
    # A row for each threshold: true and false positives, then false and true negatives.
    counts: Matrix
    # Which rows are counted.
    source: str

    @classmethod
    def of(cls, scores: Scores, threshold: float) -> "Cut":
        source = plain(f"cut.of_{scores.of}", rows=scores.rows)
        return cls(THRESHOLDS, stop_of(threshold), scores.counts, source)


@dataclass(frozen=True, kw_only=True)
class ThresholdFigure(Figure):
    scene = "threshold"
    cut: Cut


def cut_words(analysis: Analysis) -> dict[str, str]:
    headings = {
        f"{side}{label}": plain(f"cut.{side}", label=analysis.label_text(label))
        for side in ("predicted", "really")
        for label in (0, 1)
    }
    meanings = {
        f"{name}_is": plain(
            f"meaning.{name}", yes=analysis.class_name(1), no=analysis.class_name(0)
        )
        for name in words("meaning")
    }
    return words("cut") | headings | meanings | {"matrix_is": plain("glossary.confusion_matrix")}


def threshold_figure(analysis: Analysis, scores: Scores, threshold: float) -> ThresholdFigure:
    """The controls alone, to stand beside a Plotly chart."""
    cut = Cut.of(scores, threshold)
    return ThresholdFigure(name="threshold", panels=[], words=cut_words(analysis), cut=cut)

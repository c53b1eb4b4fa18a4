"""Where a user is looking: slider positions and the like. Shared and kept, but not undone."""

from typing import Annotated, Literal, Self

from pydantic import Field

from logreg_core.limits import LIMITS
from logreg_core.reading.dataset import MOST_MODEL_COLUMNS
from logreg_ui.work.value import Value

Topic = Literal["hill", "loss", "derivation", "check", "squares", "step"]
Overlay = Literal["misses", "bracket", "best"]
Scored = Literal["held_out", "training"]
# An input, by its place among the work's inputs.
Position = Annotated[int, Field(ge=0, lt=MOST_MODEL_COLUMNS)]
Step = Annotated[float, Field(gt=0)]


class View(Value):
    # Every picture: the inputs on show, and a number or a label for some of the others.
    shown: tuple[Position, ...] = Field(default=(), max_length=2)
    held: tuple[tuple[Position, float | str], ...] = Field(
        default=(), max_length=MOST_MODEL_COLUMNS
    )
    # Sigmoid
    curve: tuple[float, float] | None = None  # a and b; None suits them to the data
    curve_input: Position = 0
    overlays: tuple[Overlay, ...] = Field(default=("misses",), max_length=3)
    bracket: float | None = None
    # Gradient
    topic: Topic = "hill"
    hill_weight: int = Field(default=0, ge=0, le=MOST_MODEL_COLUMNS)
    ball: float | None = None  # that weight's value on the hill; None is the run's own
    step: int = Field(default=0, ge=0, le=30)  # of the derivation
    batch: int = Field(default=0, ge=0, le=LIMITS["rows"])  # of the paused epoch
    demonstration: Literal["outlier", "stall"] = "outlier"
    outlier: int = Field(default=0, ge=0, le=100)  # how far the far-away student has gone
    # Descent
    epoch: int | None = Field(default=0, ge=0, le=LIMITS["epochs"])  # None follows the run's end
    loss_surface: bool = False
    # Boundary and Evaluate
    threshold: float = Field(default=0.5, ge=0.01, le=0.99)
    probe: tuple[float, ...] | None = Field(default=None, max_length=2)
    surface: bool = False
    scored: Scored = "held_out"  # the training rows, where none are held out
    score_curve: Literal["roc", "precision_recall", "calibration"] = "roc"
    miss_cost: float | None = Field(default=None, gt=0, le=1_000_000)
    # Report: the step of some inputs' odds ratios
    steps: tuple[tuple[Position, Step], ...] = Field(default=(), max_length=MOST_MODEL_COLUMNS)
    # Set only in what is shared
    lesson: str | None = Field(default=None, max_length=40)

    def for_other_inputs(self) -> Self:
        """Forget the positions that were measured in the old inputs' units."""
        return self.but(
            **dict.fromkeys(("epoch", "batch", "curve_input", "hill_weight"), 0),
            **dict.fromkeys(("curve", "bracket", "ball", "probe")),
            **dict.fromkeys(("shown", "held", "steps"), ()),
        )

    def for_another_table(self) -> "View":
        """Only what does not change a result carries over."""
        return View(topic=self.topic, overlays=self.overlays)

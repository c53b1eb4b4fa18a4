"""Settings and results, put into words."""

from collections.abc import Collection, Sequence

import numpy as np

from logreg_core import Run
from logreg_core.status import RIPPLING_METHODS
from logreg_ui.analysis.analysis import Analysis
from logreg_ui.language.numbers import number
from logreg_ui.language.texts import Trusted, plain, text
from logreg_ui.work.schema import Settings

IN_VIEW = ("rate", "epochs")


def settings_in_words(settings: Settings, fields: Collection[str]) -> Trusted:
    phrases = []
    for name, value in settings:
        if name not in fields or (name == "seed" and settings.start != "random"):
            continue
        if isinstance(value, tuple):
            phrases.append(plain("phrase.start_typed", start=[number(v, 3) for v in value]))
        elif isinstance(value, str | bool):
            phrases.append(plain(f"phrase.{name}_{str(value).lower()}"))
        else:
            phrases.append(
                plain(f"phrase.{name}", value=number(value, 6) if name == "rate" else value)
            )
    return Trusted(" · ".join(phrases))


def unusual_settings(settings: Settings, also: Collection[str] = ()) -> Trusted:
    """The settings that are out of sight but not at their defaults."""
    changed = [name for name, value in Settings() if getattr(settings, name) != value]
    return settings_in_words(settings, {*changed} - {*IN_VIEW} | {*also})


def race_labels(runs: Sequence[Settings]) -> list[Trusted]:
    """Each run named by what sets it apart."""
    differing = [name for name, value in runs[0] if any(getattr(r, name) != value for r in runs)]
    rate = ("rate",)
    return [settings_in_words(run, differing) or settings_in_words(run, rate) for run in runs]


def calmed_down(run: Run) -> bool:
    """Whether the loss rose on the way, but no longer does."""
    return run.rises > 0 and run.status not in ("bouncing", "diverged")


def status_sentence(run: Run, settings: Settings) -> str:
    """The status, its cause, and any bouncing that has died down."""
    best = run.best
    cause = run.status if run.status != "no_best_fit" else best.separation
    gap = 0.0 if best.loss is None else float(run.loss[-1] - best.loss)
    sentence = f"**{text(f'status.{run.status}')}.** "
    sentence += text(f"status.because_{cause}", gap=number(gap, 2), epoch=run.epochs)
    if calmed_down(run):
        kind = "rippled" if settings.method in RIPPLING_METHODS else "bounced"
        sentence += " " + text(f"status.{kind}", epoch=run.last_rise)
    if run.epochs < settings.epochs and run.status != "diverged":
        sentence += " " + text("status.stopped", epoch=run.epochs)
    return sentence


def model_in_words(analysis: Analysis, parameters: Sequence[float]) -> Trusted:
    pairs = zip(analysis.symbols, parameters, strict=True)
    return Trusted(", ".join(f"{name} = {number(value, analysis.digits)}" for name, value in pairs))


def distance_sentence(analysis: Analysis, run: Run) -> str:
    """Where the descent ended, beside the best fit."""
    end = run.parameters[-1]
    ended = text("best.ended", model=model_in_words(analysis, list(end)), loss=float(run.loss[-1]))
    best = run.best
    if best.parameters is None or best.loss is None:
        return ended
    if model_in_words(analysis, list(end)) == model_in_words(analysis, list(best.parameters)):
        return f"{ended} {text('best.same')}"
    beside = text(
        "best.beside",
        model=model_in_words(analysis, list(best.parameters)),
        gap=number(max(run.loss[-1] - best.loss, 0.0), 2),
        apart=number(np.abs(end - best.parameters).max(), 2),
    )
    return f"{ended} {beside}"

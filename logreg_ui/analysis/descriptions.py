"""Settings, put into words."""

from collections.abc import Collection, Sequence

from logreg_ui.language.numbers import number
from logreg_ui.language.texts import Trusted, plain
from logreg_ui.work.schema import Settings

IN_VIEW = ("rate", "epochs")
MOST_LISTED = 4


def settings_in_words(settings: Settings, fields: Collection[str]) -> Trusted:
    phrases = (_phrase(name, value) for name, value in in_effect(settings) if name in fields)
    return Trusted(" · ".join(phrases))


def unusual_settings(settings: Settings, also: Collection[str] = ()) -> Trusted:
    """The settings that are out of sight but not at their defaults."""
    changed = [name for name, value in Settings() if getattr(settings, name) != value]
    return settings_in_words(settings, {*changed} - {*IN_VIEW} | {*also})


def in_effect(settings: Settings) -> list[tuple[str, object]]:
    """Without the settings that the others make idle, such as a rate for Newton's method."""
    is_newton = settings.method == "newton"
    in_batches = settings.batch is not None and not is_newton
    matters = {
        "rate": not is_newton,
        "batch": not is_newton,
        "shuffle": in_batches,
        "seed": settings.start == "random" or (in_batches and settings.shuffle),
    }
    return [(name, value) for name, value in settings if matters.get(name, True)]


def race_labels(runs: Sequence[Settings]) -> list[Trusted]:
    """Each run named by what sets it apart."""
    differing = [name for name, value in runs[0] if any(getattr(r, name) != value for r in runs)]
    usual = ("rate", "method")
    return [settings_in_words(run, differing) or settings_in_words(run, usual) for run in runs]


def _phrase(name: str, value: object) -> str:
    if isinstance(value, tuple):
        listed = [number(each, 3) for each in value[:MOST_LISTED]]
        return plain("phrase.start_typed", start=listed + ["…"] * (len(value) > MOST_LISTED))
    if isinstance(value, str | bool) or value is None:
        return plain(f"phrase.{name}_{str(value).lower()}")
    if isinstance(value, float):
        return plain(f"phrase.{name}", value=number(value, 6 if name == "rate" else 4))
    return plain(
        f"phrase.{name}_one" if value == 1 and name != "seed" else f"phrase.{name}", value=value
    )

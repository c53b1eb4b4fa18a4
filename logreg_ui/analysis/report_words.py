"""What the report says in sentences. `say` is `text` for Markdown, or `plain` for a file."""

import math
from collections.abc import Callable, Sequence
from functools import reduce

from logreg_ui.analysis.analysis import Analysis
from logreg_ui.analysis.odds_ratios import Comparison, Ratio
from logreg_ui.analysis.report import CASES_A_WEIGHT, Report
from logreg_ui.language.numbers import fixed, number
from logreg_ui.language.trusted import Trusted

Say = Callable[..., str]

MOST_LISTED = 6


def ratio_text(log: float, places: int = 2) -> Trusted:
    """e to a power, with enough digits to tell it from 1, and no overflow."""
    if abs(log) > 700:
        return Trusted(f"exp({number(log)})")
    if log > math.log(100_000):
        mantissa, power = f"{math.exp(log):.{places - 1}e}".split("e")
        return Trusted(f"{float(mantissa):g}e{int(power)}")
    if abs(log) > math.log(10):
        return number(math.exp(log), places + (log > 0))
    needed = -math.floor(math.log10(abs(log))) if abs(log) > 1e-12 else 0
    return fixed(math.exp(log), max(places, needed))


def clipped(label: str, most: int = 22) -> str:
    """On one short line. It keeps both ends, since a term ends in its label or its power."""
    label, tail = " ".join(label.split()), most // 3
    return label if len(label) <= most else f"{label[: most - tail - 1]}…{label[-tail:]}"


def interval_text(ends: Sequence[float], places: int = 2) -> Trusted:
    return Trusted(" – ".join(ratio_text(end, places) for end in ends))


def values_compared(analysis: Analysis, each: Comparison) -> tuple[str, str]:
    if analysis.is_category(each.position):
        labels = analysis.level_names(each.position)
        return labels[int(each.start)], labels[int(each.to)]
    return number(each.start, 15), number(each.to, 15)


def sentences(report: Report, found: Sequence[Comparison], say: Say) -> list[str]:
    """One short paragraph for each input."""
    positions = range(report.analysis.inputs)
    return [
        _about(report, i, [each for each in found if each.position == i], say) for i in positions
    ]


def _about(report: Report, position: int, found: list[Comparison], say: Say) -> str:
    analysis = report.analysis
    name = analysis.names[position]
    if not found:
        is_off = not report.columns[position] and not analysis.is_category(position)
        return say("ratio.switched_off" if is_off else "ratio.constant", name=name)
    ratios = [each.adjusted for each in found if each.adjusted]
    if not ratios:
        is_kept = position in report.kept
        return say("ratio.partly_redundant" if is_kept else "ratio.redundant", name=name)

    first, has_others = found[0], len(report.kept) > 1
    # A redundant input cannot stay the same while the ones that it follows from change.
    others = "ratio.adjusted_kept" if analysis.best.redundant else "ratio.adjusted"
    frame = others if has_others else "ratio.only"
    start, to = values_compared(analysis, first)
    facts = {"name": name, "outcome": analysis.class_name(1), "start": start}
    if first.shape == "curved":
        moves = [
            say("ratio.move", start=start, to=to, ratio=ratio_text(ratio.log))
            for ratio, each in zip(ratios, found, strict=True)
            for start, to in [values_compared(analysis, each)]
        ]
        key = "ratio.curved_typical" if has_others else "ratio.curved"
        parts = [
            say(key, moves=reduce(lambda a, b: say("ratio.both", first=a, next=b), moves), **facts)
        ]
    elif len(found) > 1:
        labelled = zip(ratios, analysis.level_names(position)[1:], strict=True)
        (least, lowest), *_, (most, highest) = sorted(labelled, key=lambda pair: pair[0].log)
        ends = {"least": ratio_text(least.log), "most": ratio_text(most.log)}
        claim = say("ratio.labels", lowest=lowest, highest=highest, **ends, **facts)
        parts = [say(frame, claim=claim)]
    else:
        key = "ratio.step" if first.shape == "step" else "ratio.pair"
        claim = say(key, to=to, ratio=ratio_text(ratios[0].log), **facts)
        parts = [say(frame, claim=claim)]
    if all(ratio.is_unsure for ratio in ratios):
        parts.append(say("ratio.unsure" if len(ratios) == 1 else "ratio.all_unsure"))
    if len(found) == 1 and first.alone and _is_reversed(first.alone, ratios[0]):
        parts.append(say("ratio.reversed", ratio=ratio_text(first.alone.log)))
    return " ".join(parts)


def _is_reversed(alone: Ratio, adjusted: Ratio) -> bool:
    """Worth saying only where the input alone clearly points one way."""
    return alone.log * adjusted.log < -1e-12 and not alone.is_unsure


def cautions(report: Report, say: Say) -> list[str]:
    """What to know before trusting the numbers."""
    analysis, notes = report.analysis, []
    if report.kind == "firth":
        notes.append(f"{why_no_fit(report, say)} {say('report.so_firth')}")
    if report.kind == "penalised":
        notes.append(say("report.penalty_note", l2=analysis.work.settings.l2))
    if scarce := report.scarce_class:
        label, needed = analysis.class_name(scarce[0]), CASES_A_WEIGHT * report.weights
        notes.append(say("report.scarce", label=label, count=scarce[1], needed=needed))
    return notes


def why_no_fit(report: Report, say: Say) -> str:
    if report.analysis.best.separation == "none":
        return say("report.not_found")
    names = listed([report.analysis.names[i] for i in report.separating], say)
    is_complete = report.analysis.best.separation == "complete"
    return say("report.complete" if is_complete else "report.quasi", names=names)


def source(report: Report, say: Say) -> str:
    """Which model it is, and which rows it is from."""
    model = say(f"report.{report.kind}")
    if not report.analysis.held_out:
        return model
    return say("report.from_training", model=model, rows=len(report.analysis.training.y))


def legend(found: Sequence[Comparison], say: Say) -> str:
    """How to read the plot."""
    ratios = [ratio for each in found for ratio in (each.adjusted, each.alone) if ratio]
    parts = [say("forest.bars" if any(ratio.ends for ratio in ratios) else "forest.points")]
    if profiled := [ratio.profiled for ratio in ratios if ratio.firth]:
        parts.append(say("forest.firth_profile" if all(profiled) else "forest.firth_wald"))
    return " ".join(parts)


def listed(items: Sequence[str], say: Say) -> str:
    """Joined through the catalogue, so that each item is quoted on its own."""
    shown = reduce(lambda a, b: say("report.list", first=a, next=b), items[:MOST_LISTED])
    more = len(items) - MOST_LISTED
    return say("report.list_more", first=shown, more=more) if more > 0 else shown

"""The report's tables, as columns of text under their headings."""

from typing import NamedTuple

from logreg_ui.analysis.report import Report
from logreg_ui.analysis.report_words import Say, clipped, interval_text, listed, ratio_text
from logreg_ui.language.numbers import fixed, number
from logreg_ui.language.texts import plain


class TextTable(NamedTuple):
    title: str
    columns: dict[str, list[str]]
    note: str


def tables(report: Report, say: Say) -> list[TextTable]:
    found = (_coefficients(report, say), _tests(report, say), _fit(report, say))
    return [table for table in found if table]


def _coefficients(report: Report, say: Say) -> TextTable:
    analysis, summary, table = report.analysis, report.summary, report.table
    digits, redundant = analysis.digits + 2, analysis.best.redundant
    curved = {i for p, columns in enumerate(report.columns) if report.is_curved(p) for i in columns}

    cells: dict[str, list[str]] = {"estimate": [number(x, digits) for x in table.values]}
    if summary:
        cells["error"] = [number(x, 6) for x in summary.errors]
    if summary and summary.z is not None and summary.p_values is not None:
        cells["z"] = [fixed(x) for x in summary.z]
        cells["p"] = [_p_text(x) for x in summary.p_values]
    ratios: dict[str, list[str]] = {"ratio": [ratio_text(x, 4) for x in table.values]}
    if table.ends is not None:
        heading = "profile" if table.profiled else "wald"
        ratios[heading] = [interval_text(ends, 4) for ends in table.ends.tolist()]

    columns = {
        plain("summary.term"): [*map(_short, analysis.term_names), plain("summary.intercept")]
    }
    for group, blank in ((cells, {*redundant}), (ratios, {*redundant, *curved})):
        for name, texts in group.items():
            columns[plain(f"summary.{name}")] = [
                "–" if i in blank else x for i, x in enumerate(texts)
            ]

    notes = [say("summary.per_unit", outcome=analysis.class_name(1))]
    if table.ends is not None:
        notes.append(say("summary.intervals"))
    references = [
        _short(f"{analysis.names[i]} = {analysis.level_names(i)[0]}")
        for i in range(analysis.inputs)
        if analysis.is_category(i) and report.columns[i]
    ]
    if references:
        notes.append(say("summary.references", labels=listed(references, say)))
    if analysis.features.standardized:
        notes.append(say("summary.standardized"))
    if curved:
        notes.append(say("summary.curved"))
    if redundant:
        terms = listed([analysis.term_names[i] for i in redundant], say)
        notes.append(say("summary.redundant", terms=terms))
    if report.kind == "firth":
        notes.append(say("summary.firth"))
    return TextTable(plain(f"report.{report.kind}"), columns, " ".join(notes))


def _tests(report: Report, say: Say) -> TextTable | None:
    named = zip(report.analysis.names, report.tests or (), strict=False)
    tests = [(name, test) for name, test in named if test.degrees_of_freedom]
    if not tests:
        return None
    columns = {
        plain("summary.input"): [_short(name) for name, _ in tests],
        "χ²": [f"{test.statistic:.4f}" for _, test in tests],
        plain("summary.degrees"): [str(test.degrees_of_freedom) for _, test in tests],
        plain("summary.p"): [_p_text(test.p_value) for _, test in tests],
    }
    return TextTable(plain("summary.tests"), columns, say("summary.tests_note"))


def _fit(report: Report, say: Say) -> TextTable:
    analysis, summary = report.analysis, report.summary
    used = "rows" if analysis.work.classes.counts == "none" else "cases"
    counts = {used: len(analysis.training.y), "left_out": len(analysis.data.skipped)}
    if analysis.held_out:
        counts["held_out"] = len(analysis.held_out.y)
    cells = {name: f"{count:,}" for name, count in counts.items()}
    if summary:
        cells["deviance"] = fixed(summary.deviance)
        cells["null_deviance"] = fixed(summary.null_deviance)
    # Both are defined by the highest likelihood, which Firth's estimate does not have.
    if summary and not summary.firth:
        cells["aic"], cells["mcfadden"] = fixed(summary.aic), f"{max(summary.mcfadden, 0):.4f}"
    columns = {plain(f"summary.{name}"): [cell] for name, cell in cells.items()}
    notes = [say("summary.fit_note")] if summary else []
    if used == "cases" and report.kind == "exact":
        notes.append(say("summary.by_case"))
    return TextTable(plain("summary.fit"), columns, " ".join(notes))


def _short(name: str) -> str:
    """A survey's whole question would push every number off the screen."""
    return clipped(name, 56)


def _p_text(p: float) -> str:
    return "< 0.0001" if p < 0.0001 else f"{p:.4f}"

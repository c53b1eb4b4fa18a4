"""A few lines of R, statsmodels or scikit-learn that give the report's table from its data file.

A user's words appear only in comments. The lines themselves are in `report_code.toml`.
"""

import json
import tomllib
from pathlib import Path
from string import Template
from textwrap import fill

import numpy as np

from logreg_ui.analysis.report import Report
from logreg_ui.exports.report_data import DATA_FILE, ModelData, printable
from logreg_ui.language.texts import plain, words

FILES = {"R": "report.R", "statsmodels": "report_sm.py", "scikit-learn": "report_sk.py"}
LINES = tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))
# The scripts' profile intervals take time in proportion to the rows, times the parameters cubed.
MOST_PROFILE_WORK = 2_000_000


def report_code(data: ModelData, tool: str) -> str:
    report, lines = data.report, LINES[tool]
    analysis, settings = report.analysis, report.analysis.work.settings
    shared = LINES["R" if tool == "R" else "python"]
    terms = _terms(data, is_r=tool == "R")
    is_curved = analysis.features.degree > 1

    parts = [lines.get(f"{report.kind}_imports", lines.get("imports")), shared["read"]]
    if analysis.features.standardized:
        parts += _standardising(data, shared["standardize"])
    parts.append(shared["terms"])
    if (tool, report.kind) not in (("R", "exact"), ("statsmodels", "exact")):
        parts.append(shared["matrix"])
    if report.kind == "penalised":
        parts.append(shared["spread" if settings.standardize else "no_spread"])
    parts.append(lines[report.kind])
    if report.kind == "exact" and terms:
        parts.append((is_curved and lines.get("curved_tests")) or lines.get("tests"))
    if report.kind == "firth" and is_whole(report, tool):
        parts.append(lines["profile"])

    if tool == "statsmodels" and report.kind == "exact":
        terms = [term if term.isidentifier() else f"I({term})" for term in terms]
    code = Template("\n".join(filter(None, parts))).substitute(
        words("code"),
        file=DATA_FILE,
        terms=_wrapped(terms),
        inputs=_wrapped([data.names[position] for position in report.kept]),
        outcome=data.names[-1],
        start_values=_start(report),
        l2=repr(settings.l2),
    )
    return _legend(data) + code + "\n"


def is_whole(report: Report, tool: str) -> bool:
    """Whether the code gives the tests or the profile intervals too."""
    if report.kind == "penalised":
        return True
    # A few lines would take minutes over the profiles of a curve or of a large table.
    analysis = report.analysis
    is_small = len(analysis.training.y) * (report.weights + 1) ** 3 <= MOST_PROFILE_WORK
    is_quick = report.kind == "exact" or (
        analysis.features.degree == 1 and is_small and report.table.profiled
    )
    return tool != "scikit-learn" and is_quick


def _start(report: Report) -> str:
    """The estimate roughly, with the bias first."""
    analysis = report.analysis
    digits = min(analysis.digits * analysis.features.degree, 17)
    estimates = np.roll(np.delete(report.parameters, analysis.best.redundant), 1)
    return fill(
        ", ".join(repr(float(f"{x:.{digits}g}")) for x in estimates), 80, subsequent_indent="    "
    )


def _legend(data: ModelData) -> str:
    analysis = data.report.analysis
    meanings = [*analysis.names[:-1], plain("code.outcome_is", outcome=analysis.class_name(1))]
    pairs = zip(data.names, meanings, strict=True)
    # Two lines of our own come first, since Python obeys a "coding:" there.
    head = [plain(f"report.{data.report.kind}"), plain("code.needs", file=DATA_FILE)]
    named = [f"{name}: {printable(words)}" for name, words in pairs if name != words.lower()]
    return "".join(f"# {line}\n" for line in (*head, *named))


def _terms(data: ModelData, is_r: bool) -> list[str]:
    """The model's terms, a category as one, without the redundant ones."""
    analysis = data.report.analysis
    owners = [
        name
        for name, each in zip(data.names, analysis.data.inputs, strict=False)
        for _ in range(each.span.start, each.span.stop)
    ]
    terms = []
    for column, powers in enumerate(analysis.features.terms):
        factors = [
            name if power == 1 else f"{name}{'^' if is_r else '**'}{power}"
            for name, power in zip(owners, powers, strict=True)
            if power
        ]
        if column not in analysis.best.redundant:
            term = " * ".join(factors)
            terms.append(f"I({term})" if is_r and sum(powers) > 1 else term)
    return list(dict.fromkeys(terms))


def _standardising(data: ModelData, line: str) -> list[str]:
    analysis, units = data.report.analysis, data.report.analysis.features.units
    return [
        Template(line).substitute(
            name=name,
            centre=repr(float(units.centre[each.span.start])),
            spread=repr(float(units.spread[each.span.start])),
        )
        for position, (name, each) in enumerate(zip(data.names, analysis.data.inputs, strict=False))
        if not analysis.is_grouping(position)
    ]


def _wrapped(items: list[str]) -> str:
    # A space inside a term must not break the line.
    joined = ", ".join(json.dumps(item).replace(" ", "\0") for item in items)
    return fill(joined, 80, subsequent_indent="    ", break_long_words=False).replace("\0", " ")

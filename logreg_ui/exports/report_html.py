"""The report as one small file that needs no network and runs no script."""

from collections.abc import Iterable, Iterator
from html import escape

from logreg_ui.analysis.odds_ratios import comparisons
from logreg_ui.analysis.report import Report
from logreg_ui.analysis.report_tables import tables
from logreg_ui.analysis.report_words import cautions, clipped, legend, sentences, source
from logreg_ui.figures.forest import ROW_HEIGHT, Forest, Series, forest
from logreg_ui.figures.palette import PALETTE
from logreg_ui.language.texts import language, plain
from logreg_ui.work.names import credit, data_name
from logreg_ui.work.view import View

WIDTH, LEFT, TOP = 760, 220, 34
STYLE = """
body { max-width: 56rem; margin: 2rem auto; padding: 0 1rem; color: #1f2030; background: #fff;
  font: 1rem/1.5 system-ui, sans-serif; word-break: keep-all; overflow-wrap: break-word; }
h1 { margin-bottom: 0; } h2 { margin-top: 2rem; font-size: 1.15rem; } small { color: #555; }
svg { max-width: 100%; height: auto; font-size: 14px; } section { overflow-x: auto; }
table { border-collapse: collapse; font-variant-numeric: tabular-nums; border-block: 2px solid; }
th, td { padding: 0.25rem 0.6rem; text-align: left; font-size: 0.9em; }
th { border-bottom: 1px solid; } svg, tr { break-inside: avoid; }
@media print { section { overflow: visible; font-size: 0.8rem; } }
"""


def report_html(report: Report, view: View) -> str:
    analysis, found = report.analysis, comparisons(report, view)
    title = plain("export.title", name=data_name(analysis.work))
    body = [_tag("h1", title), _tag("p", source(report, plain))]
    body += [_tag("p", note) for note in cautions(report, plain)]
    if (plot := forest(analysis, found)).rows:
        body += [*_svg(plot), f"<p>{_tag('small', legend(found, plain))}</p>"]
    body += [_tag("p", sentence) for sentence in sentences(report, found, plain)]
    for table in tables(report, plain):
        body += [_tag("h2", table.title), "<section><table>", _row("th", table.columns)]
        body += [_row("td", cells) for cells in zip(*table.columns.values(), strict=True)]
        body.append(f"</table></section><p>{_tag('small', table.note)}</p>")
    body.append(f"<p>{_tag('small', credit(analysis.work) or '')}</p>")
    head = (
        '<meta charset="utf-8"/><meta name="viewport" content="width=device-width"/>'
        f"{_tag('title', title)}<style>{STYLE}</style>"
    )
    start = f'<html lang="{language.get()}"><head>{head}</head><body>'
    return "\n".join(["<!DOCTYPE html>", start, *body, "</body></html>\n"])


def _tag(tag: str, words: str = "", **attributes: object) -> str:
    written = (f' {name.replace("_", "-")}="{value}"' for name, value in attributes.items())
    return f"<{tag}{''.join(written)}>{escape(words)}</{tag}>"


def _row(tag: str, cells: Iterable[str]) -> str:
    return f"<tr>{''.join(_tag(tag, cell) for cell in cells)}</tr>"


def _svg(plot: Forest) -> Iterator[str]:
    """Drawn here, because Plotly would add megabytes of script to the file."""
    (low, high), bottom = plot.span, TOP + ROW_HEIGHT * len(plot.rows)

    def x(log: float) -> float:
        return round(LEFT + (log - low) / (high - low) * (WIDTH - LEFT - 10), 1)

    def y(row: float) -> float:
        return round(TOP + (row + 0.5) * ROW_HEIGHT, 1)

    yield f'<svg role="img" aria-label="{escape(plot.title)}" viewBox="0 0 {WIDTH} {bottom + 50}">'
    for row, (name, what) in enumerate(plot.rows):
        if row % 2 == 0:
            yield _tag("rect", y=y(row - 0.5), width=WIDTH, height=ROW_HEIGHT, fill="#f3f2f8")
        yield _tag("text", clipped(name), x=8, y=y(row) - 3, font_weight=600)
        yield _tag("text", clipped(what), x=8, y=y(row) + 14)
    for tick, label in plot.ticks.items():
        yield _tag("path", d=f"M{x(tick)} {TOP}V{bottom}", stroke="#ddd" if tick else "#000")
        yield _tag("text", label, x=x(tick), y=bottom + 18, text_anchor="middle")
    yield _tag("text", plot.title, x=(LEFT + WIDTH) / 2, y=bottom + 42, text_anchor="middle")
    for place, series in enumerate(plot.series):
        color, left = PALETTE[series.color][0], LEFT + 160 * place
        if len(plot.series) > 1:
            yield _point(series, left, 15) + _tag("text", series.name, x=left + 12, y=20)
        for mark in series.marks:
            bar = f"M{x(mark.low)} {y(mark.row)}H{x(mark.high)}"
            for side, log in mark.arrows.items():
                back = 7 if side == "left" else -7
                bar += f"M{x(log)} {y(mark.row)}l{back} -4M{x(log)} {y(mark.row)}l{back} 4"
            yield _tag("path", d=bar, stroke=color, stroke_width=2)
            yield _point(series, x(mark.ratio.log), y(mark.row))
            yield _tag("text", mark.label, x=x(mark.high) + 9, y=y(mark.row) + 5, fill=color)
    yield "</svg>"


def _point(series: Series, x: float, y: float) -> str:
    color = PALETTE[series.color][0]
    if series.filled:
        return _tag("rect", x=x - 5, y=y - 5, width=10, height=10, fill=color)
    return _tag("circle", cx=x, cy=y, r=5, fill="#fff", stroke=color, stroke_width=2)

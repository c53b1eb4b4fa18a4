"""The descent as one HTML file that plays offline, using the app's own modules."""

import base64
import html
import json
from collections.abc import Sequence
from string import Template

from logreg_ui.analysis.analysis import Analysis
from logreg_ui.analysis.descriptions import IN_VIEW, unusual_settings
from logreg_ui.figures.descent import Runner, descent_figure
from logreg_ui.figures.wire import MODULES, for_browser, web_file
from logreg_ui.language.texts import language, plain
from logreg_ui.work.examples import credit, data_name


def animation_html(analysis: Analysis, runners: Sequence[Runner]) -> str:
    figure = for_browser(descent_figure(analysis, runners, epoch=0) | {"offline": True})
    about = [data_name(analysis.work), unusual_settings(analysis.work.settings, also=IN_VIEW)]
    return Template(web_file("offline.html")).substitute(
        language=language.get(),
        title=html.escape(plain("descent.title")),
        about=html.escape(" · ".join(about)),
        note=html.escape(f"{plain('export.offline_note')} {credit(analysis.work) or ''}"),
        style=web_file("figure.css"),
        modules=json.dumps({"imports": {name: _inlined(name) for name in MODULES}}),
        # Escaped so that no column name can close the script element.
        figure=json.dumps(figure).replace("<", "\\u003c"),
    )


def _inlined(name: str) -> str:
    # A data: URL has no folder to be relative to, so the import map supplies the neighbours.
    source = web_file(name).replace('from "./', 'from "')
    return "data:text/javascript;base64," + base64.b64encode(source.encode()).decode()

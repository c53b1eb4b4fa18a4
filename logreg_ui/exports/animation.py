"""The descent as one HTML file that plays offline, using the app's own modules."""

import html
import json
from collections.abc import Sequence
from string import Template

from logreg_ui.analysis.analysis import Analysis
from logreg_ui.analysis.descriptions import IN_VIEW, unusual_settings
from logreg_ui.analysis.race import Runner
from logreg_ui.assets import bundle, web_file
from logreg_ui.figures.descent import descent_figure
from logreg_ui.figures.wire import for_browser
from logreg_ui.language.texts import language, plain
from logreg_ui.work.names import credit, data_name
from logreg_ui.work.view import View


def animation_html(analysis: Analysis, runners: Sequence[Runner], view: View) -> str:
    figure = for_browser(descent_figure(analysis, runners, view.but(epoch=0)), offline=True)
    about = [data_name(analysis.work), unusual_settings(analysis.work.settings, also=IN_VIEW)]
    return Template(web_file("offline.html")).substitute(
        language=language.get(),
        title=html.escape(plain("descent.title")),
        about=html.escape(" · ".join(about)),
        note=html.escape(f"{plain('export.offline_note')} {credit(analysis.work) or ''}"),
        style=web_file("chart/figure.css") + web_file("scenes/descent.css"),
        modules=bundle("chart/stage.js", "scenes/descent.js"),
        # Escaped so that no column name can close the script element.
        figure=json.dumps(figure).replace("<", "\\u003c"),
    )

"""One browser tab, played by AppTest."""

import json
import re
from dataclasses import is_dataclass
from unittest.mock import patch
from xml.etree import ElementTree as Xml

import numpy as np
from streamlit.components.v2.component_manager import BidiComponentManager
from streamlit.runtime.media_file_manager import MediaFileManager
from streamlit.testing.v1 import AppTest
from streamlit.testing.v1.element_tree import ElementTree

from logreg_ui.language.texts import CATALOGUES, language, text
from logreg_ui.routes import PAGES
from logreg_ui.session.workspace import Workspace
from logreg_ui.widgets import live
from logreg_ui.work.view import Topic
from tests.driver import ROOT
from tests.works import rows_of

# What a page shows besides its first screen.
VIEWS = {
    "gradient": [
        *({"topic": topic} for topic in Topic.__args__),
        {"topic": "squares", "demonstration": "stall"},
        {"topic": "derivation", "step": 9},
    ],
    "descent": [{"loss_surface": True}],
    "boundary": [{"surface": False}, {"surface": True}],
    "evaluate": [{"miss_cost": 5}, {"score_curve": "calibration"}],
}
# Opening these beforehand only saves a run: any other is found and opened too.
SECTIONS = {"families", "columns", "more", "compare", "log", "export", "holdout", "slice", "steps"}
SECTIONS |= {"report-table", "report-calculator", "report-files"}
# The same on every page, and not about the work.
AROUND_THE_PAGE = {"menu", "share", "examples"}


def leaves(value, path=""):
    """Each number, array and text in a figure, with where it is."""
    if is_dataclass(value):
        value = vars(value)
    if isinstance(value, dict | list | tuple):
        for name, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from leaves(item, f"{path}/{name}")
    else:
        yield path, value


class Visitor:
    """Controls are found by their label's key in the catalogue. No run may raise."""

    def __init__(self, work=None, page="home", code="en", link=None):
        self.app = AppTest.from_file(str(ROOT / "app.py"), default_timeout=120)
        if work:
            self.app.session_state["workspace"] = Workspace(language=code, work=work, origin=work)
        else:
            self.app.context["locale"] = code
        if link:
            self.app.query_params["w"] = link
        self.opened, self.events = set(), 0
        self.go(page)

    @property
    def workspace(self):
        return self.app.session_state["workspace"]

    @property
    def work(self):
        return self.workspace.work

    @property
    def rows(self):
        return rows_of(self.work.table)

    def run(self, sent=None):
        """Rerun. `sent` holds the state of components, which AppTest cannot set itself."""
        self.figures, self.files = [], {}
        pack, widget_states = live.for_browser, ElementTree.get_widget_states

        def note_figure(figure, **options):  # before packing, which would turn NaN into 0
            self.figures.append(figure)
            return pack(figure, **options)

        def note_file(_manager, build, _type, _place, file_name=None, **_):
            self.files[file_name] = build
            return file_name

        def with_ours(tree):
            states = widget_states(tree)
            for widget, state in (sent or {}).items():
                states.widgets.add(id=widget, json_value=json.dumps(state))
            return states

        for key in self.opened - {"menu"}:
            self.app.session_state[key] = True
        with (
            patch.object(ElementTree, "get_widget_states", with_ours),
            patch.object(live, "for_browser", note_figure),
            patch.object(MediaFileManager, "add_deferred", note_file),
            # Searching every installed package for components takes longer than a page does.
            patch.object(BidiComponentManager, "discover_and_register_components"),
        ):
            self.app.run()
        assert not self.app.exception, "\n".join(
            [self.app.exception[0].message, *self.app.exception[0].stack_trace]
        )
        return self

    def go(self, page):
        self.app.switch_page(PAGES[page])
        return self.run()

    @property
    def page(self):
        return self.app.session_state["page"]

    def open_everything(self, but=frozenset()):
        """Open each expander and popover that draws its contents only when asked."""
        blocks = [*self.app.expander, *self.app.get("popover")]
        keys = {block.key for block in blocks if block.key} - but
        if keys <= self.opened:
            return self
        self.opened |= keys
        return self.run()

    def tour(self):
        """Every page and each of its views, with everything open."""
        self.opened |= SECTIONS
        for page in PAGES:
            for view in VIEWS.get(page, [{}]):
                self.workspace.look(**view)
                self.go(page).open_everything(but=AROUND_THE_PAGE)
                yield page

    def says(self, key, **values):
        token = language.set(self.workspace.language)
        try:
            return text(key, **values)
        finally:
            language.reset(token)

    def find(self, kind, key, **values):
        label = self.says(key, **values)
        [widget] = [widget for widget in getattr(self.app, kind) if widget.label == label]
        return widget

    def click(self, key, **values):
        self.find("button", key, **values).click()
        return self.run()

    def set(self, kind, key, value, **values):
        self.find(kind, key, **values).set_value(value)
        return self.run()

    def type(self, key, typed, **values):
        return self.set("text_input", key, typed, **values)

    def choose(self, key, option):
        return self.set("button_group", key, option)

    def pick_example(self, name):
        self.app.session_state["examples"] = True
        self.run().app.session_state["examples"] = True
        self.app.button(f"card-{name}").click()
        return self.run()

    def switch_language(self, code):
        label = CATALOGUES[code]["app"]["language"]
        next(button for button in self.app.button if button.label == label).click()
        return self.run()

    def paste(self, table):
        return self.click("import.button").set("text_area", "import.paste", table)

    def component(self, key):
        return next(each for each in self.app.get("bidi_component") if each.key == key)

    def sent_to(self, key):
        proto = self.component(key).proto
        return json.loads(proto.json or proto.mixed.json)

    def drag(self, figure, name, **details):
        """Report an event, as a live figure does."""
        self.events += 1
        event = {"tab": self.workspace.id, "id": self.events, "name": name, "details": details}
        return self.run({self.component(figure).proto.id: {"events": [event]}})

    @property
    def markdown(self):
        """Everything on the page that the browser reads as Markdown."""
        found = []
        for node in self.app._tree:
            proto = getattr(node, "proto", None)
            if node.type == "popover":
                proto = proto.popover
            if node.type != "html":
                found += [getattr(proto, field, "") for field in ("body", "label", "help")]
            if node.type in ("button_group", "menu_button", "radio"):
                found += node.options
            if node.type == "table":
                found.append(node.value.to_csv())
        return [each for each in found if each and isinstance(each, str)]

    @property
    def screen(self):
        return "\n".join(self.markdown)

    @property
    def tables(self):
        """The read-only tables, each as its columns under their headings."""
        bodies = [node.proto.body for node in self.app.get("html")]
        tables = [Xml.fromstring(body) for body in bodies if 'class="lx-table"' in body[:30]]
        texts = [[[cell.text or "" for cell in row] for row in t.iter("tr")] for t in tables]
        return [{name: cells for name, *cells in zip(*rows, strict=True)} for rows in texts]

    @property
    def plots(self):
        return [json.loads(chart.proto.spec) for chart in self.app.get("plotly_chart")]

    @property
    def warnings(self):
        return [warning.value for warning in self.app.warning]

    def check_numbers(self, allow_infinite=False):
        """No NaN or infinity. A mark at infinity is merely off the chart, so may be allowed."""
        for path, value in leaves([self.markdown, self.tables, self.figures, self.plots]):
            where = (self.page, self.workspace.view.topic, path, value)
            if isinstance(value, str) and not path.endswith("bdata"):
                assert not re.search(r"\b(nan|inf|infinity)\b", value, re.IGNORECASE), where
            elif isinstance(value, float | np.number | np.ndarray):
                assert not np.isnan(value).any(), where
                assert allow_infinite or np.isfinite(value).all(), where

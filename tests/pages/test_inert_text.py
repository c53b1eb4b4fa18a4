"""The user's names and cells stay plain text, wherever they are shown or saved."""

import csv
import io
import json
import re
from html.parser import HTMLParser

import pytest

from logreg_core.reading.decisions import Classes
from logreg_core.reading.reader import read_table
from logreg_core.reading.table import Table
from logreg_ui.language.texts import quoted
from tests.pages.visitor import Visitor, leaves
from tests.works import work_of

# Each holds "zq", which is how a piece of one is recognised.
NAMES = {
    "markdown": ["![zq](zq.png)", "`zq` ``\n\n# zq_a_b", "$$zq$$ :red[zq] **zq**\\"],
    "html": ['<a href="zq">zq</a>', "%{y}zq{0}{name}", "</script><!--zq"],
    "formula": ["=1+1+zq", "@zq\"'''\r\n=zq", "-zq|$title"],
}


def work_with(names):
    first, second, third = names
    inputs = zip([1, 2, 3, 4, 5, 6], [first, second] * 3, strict=True)
    outcomes = [second, second, third, third, second, third]
    rows = [(*x, y) for x, y in zip(inputs, outcomes, strict=True)]
    work = work_of([*rows, (first, first, second), (7, first, first)], names)
    new_rows = Table.from_rows(names, [[third, first, ""], ["2", "", ""], ["2", first, ""]])
    return work.but(title=first, new_rows=new_rows, classes=Classes((third,), (second,)))


def check_markdown(visitor):
    for markdown in visitor.markdown:
        outside_code = re.sub(r"(?<![`\\])`[^`\r\n]+`(?!`)", "", markdown)
        assert "zq" not in outside_code and "`" not in outside_code, markdown


@pytest.mark.parametrize("names", NAMES.values(), ids=NAMES)
def test_every_page(names):
    visitor, plotted = Visitor(work_with(names)), set()
    for page in visitor.tour():
        check_markdown(visitor)
        assert page in ("home", "lessons") or "zq" in visitor.screen
        assert not visitor.app.info
        for path, value in leaves(visitor.plots):
            if "zq" in str(value) and not path.endswith("bdata"):
                plotted.add(page)
                assert not re.search(r"<|>|%\{", re.sub(r"</?b>|<br>", "", value)), (page, path)
    assert {"gradient", "descent", "report"} <= plotted


@pytest.mark.parametrize("names", NAMES.values(), ids=NAMES)
def test_messages_and_the_import_preview(names):
    work = work_with(names)
    visitor = Visitor(work, "descent").drag("descent", "rate", text=names[0])
    assert "zq" in visitor.warnings[0]
    check_markdown(visitor)
    visitor.go("data").paste(work.table.to_csv().decode("utf-8-sig"))
    assert visitor.tables
    check_markdown(visitor)
    check_markdown(Visitor(work_of([(1, names[0]), (2, names[0])], names[1:]), "boundary"))


@pytest.mark.parametrize("value", ["", " ", "`", "a\u2028b", "x" * 500, ["`a", "b`"]])
def test_a_quotation_is_one_short_code_span(value):
    assert re.fullmatch(r"`[^`\n\u2028]{1,61}`", quoted(value))


def tags_of(page):
    tags, parser = [], HTMLParser()
    parser.handle_starttag = lambda tag, _: tags.append(tag)
    parser.feed(page)
    return tags


@pytest.mark.parametrize("names", NAMES.values(), ids=NAMES)
def test_downloads(names):
    work = work_with(names)
    visitor = Visitor(work, "data")
    table = visitor.files["table.csv"]()
    assert read_table(table) == work.table
    for file in (table, visitor.go("descent").open_everything().files["history.csv"]()):
        rows = csv.reader(io.StringIO(file.decode("utf-8-sig"), newline=""))
        assert not [c for row in rows for c in row if "zq" in c and c.lstrip()[0] in "=+-@"]

    page = visitor.files["descent.html"]()
    tame = Visitor(work_with(["p", "q", "r"]), "descent").open_everything().files["descent.html"]()
    assert tags_of(page) == tags_of(tame)
    figure = json.loads(re.search(r'id="data">(.*?)</script>', page, re.DOTALL)[1])
    assert figure["panels"][0]["x"]["label"].endswith(names[0])

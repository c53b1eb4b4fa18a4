"""The catalogues agree with each other, and with the source that reads them."""

import ast
import re
import tomllib
from string import Formatter

import pytest

from logreg_core.limits import LIMITS
from logreg_ui.analysis.analysis import Analysis
from logreg_ui.language.texts import CATALOGUES, TERM, language
from tests.driver import ROOT
from tests.works import example


def placeholders(code):
    return {
        f"{section}.{name}": {
            field for _, field, *_ in Formatter().parse(text) if field is not None
        }
        for section, texts in CATALOGUES[code].items()
        for name, text in texts.items()
    }


def nodes_of(*patterns):
    paths = [path for pattern in patterns for path in sorted(ROOT.glob(pattern))]
    return [node for path in paths for node in ast.walk(ast.parse(path.read_text("utf-8")))]


def calls(nodes, *names):
    return [n for n in nodes if isinstance(n, ast.Call) and getattr(n.func, "id", "") in names]


def literals(node):
    """The strings that an expression can be, where it spells them out."""
    if isinstance(node, ast.IfExp):
        return literals(node.body) + literals(node.orelse)
    return [node.value] if isinstance(node, ast.Constant) and isinstance(node.value, str) else []


ENGLISH = placeholders("en")
SCREEN, CORE = (
    nodes_of("app.py", "pages/*.py", "logreg_ui/**/*.py"),
    nodes_of("logreg_core/**/*.py"),
)
# The causes that are worked out rather than written.
COMPUTED = {
    "f'too_many_{what}'": [f"too_many_{what}" for what in LIMITS],
    "cause": ["ambiguous_number", "third_label"],
}
RAISED = [
    (cause, {keyword.arg for keyword in call.keywords})
    for call in calls(SCREEN + CORE, "InputError")
    for cause in literals(call.args[0]) or COMPUTED[ast.unparse(call.args[0])]
]


def test_english_and_korean_ship():
    assert {"en", "ko"} <= set(CATALOGUES)


@pytest.mark.parametrize("code", CATALOGUES)
def test_a_language_has_englishs_keys_and_placeholders(code):
    assert placeholders(code) == ENGLISH
    assert all(text.strip() for texts in CATALOGUES[code].values() for text in texts.values())


@pytest.mark.parametrize("code", CATALOGUES)
def test_every_term_has_a_definition(code):
    terms = {term[1] for term in TERM.finditer(str(CATALOGUES[code]))}
    assert "odds" in terms and terms <= set(CATALOGUES[code]["glossary"])


def test_no_korean_particle_depends_on_how_a_value_ends():
    changing = re.compile(r"\}’?(은|는|이|가|을|를|과|와|으로|로)(?![가-힣])")
    texts = [text for section in CATALOGUES["ko"].values() for text in section.values()]
    assert changing.search("{name}은 없습니다") and list(filter(changing.search, texts)) == []


def test_korean_does_not_call_a_penguin_a_man():
    token = language.set("ko")
    try:
        assert Analysis(example("penguins")).label_text(1) == "수컷"
        assert Analysis(example("berkeley")).level_names(0) == ("여성", "남성")
    finally:
        language.reset(token)


@pytest.mark.parametrize("code", CATALOGUES)
def test_no_two_files_hold_the_same_text(code):
    files = [
        tomllib.loads(path.read_text("utf-8"))
        for path in ROOT.glob(f"logreg_ui/language/locales/{code}/*")
    ]
    assert sum(len(texts) for file in files for texts in file.values()) == len(ENGLISH)


def test_every_key_in_the_source_exists_and_is_given_its_values():
    for call in calls(SCREEN, "text", "plain"):
        given = {keyword.arg for keyword in call.keywords}
        for key in literals(call.args[0]):
            assert None in given or ENGLISH[key] <= given, key
    for call in calls(SCREEN, "words"):
        assert set(literals(call.args[0])) <= set(CATALOGUES["en"])


def test_every_cause_has_a_text_that_its_details_fill():
    for cause, details in RAISED:
        assert ENGLISH[f"error.{cause}"] <= details, cause
    assert {cause for cause, _ in RAISED} == set(CATALOGUES["en"]["error"])


def key_pattern(node):
    parts = (re.escape(p.value) if isinstance(p, ast.Constant) else r"(\w+)" for p in node.values)
    return re.compile("".join(parts))


def is_a_key(template):
    return any(re.fullmatch(r"\w*\.\w*", text) for p in template.values for text in literals(p))


def test_no_key_is_unused():
    strings = {string for node in SCREEN + CORE for string in literals(node)}
    templates = [node for node in SCREEN if isinstance(node, ast.JoinedStr)]
    patterns = [key_pattern(node) for node in templates if is_a_key(node)]
    # What can fill the gap in a key such as f"status.{status}".
    fillers = strings | {*"012", "true", "false"} | {f"lesson_{string}" for string in strings}
    fillers |= {
        f"{node.values[0].value}{string}"
        for node in templates
        if len(node.values) == 2 and re.fullmatch(r"\w+_", str(literals(node.values[0]))[2:-2])
        for string in strings
    }
    fillers |= {node.arg for node in SCREEN if isinstance(node, ast.keyword)}
    # Sections that are handed over whole, to the browser or to be looked up by a column's name.
    whole = {section for call in calls(SCREEN, "words") for section in literals(call.args[0])}
    files = [*ROOT.glob("logreg_ui/web/**/*.js"), *ROOT.glob("logreg_ui/work/data/*.csv")]
    elsewhere = fillers | set(re.findall(r"\w+", "".join(f.read_text("utf-8") for f in files)))

    terms = {term[1] for texts in CATALOGUES["en"].values() for term in TERM.finditer(str(texts))}

    def is_used(key):
        section, name = key.split(".")
        matches = filter(None, (pattern.fullmatch(key) for pattern in patterns))
        return (
            key in strings
            or key == "app.language"
            or section == "error"
            or (section == "glossary" and name in terms)
            or (section in whole and name in elsewhere)
            or any(set(match.groups()) <= fillers for match in matches)
        )

    assert not is_used("status.nonesuch") and not is_used("chart.nonesuch")
    assert [key for key in ENGLISH if not is_used(key)] == []

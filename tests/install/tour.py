"""Uses every library once, with no test tools: `python tour.py <project> <workbook>`."""

import sys
from pathlib import Path


def main(project, workbook):
    sys.path.insert(0, str(project))
    from streamlit.testing.v1 import AppTest

    from logreg_core import fit, read_dataset
    from logreg_ui.routes import PAGES

    assert read_dataset(workbook).X.ravel().tolist() == [2, 4.5]
    korean = read_dataset("공부 시간,합격\n2,불합격\n4,합격\n".encode("cp949"))
    assert list(korean.input_names) == ["공부 시간"]
    assert fit([1, 2, 2, 3], [0, 0, 1, 1]).separation == "quasi"

    app = AppTest.from_file(project / "app.py", default_timeout=120).run()
    for script in PAGES.values():
        app.switch_page(script)
        app.session_state["share"] = True
        app.run()
        assert app.title and not app.exception, (script, app.exception)
        if "report" in script:
            assert app.get("plotly_chart")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))

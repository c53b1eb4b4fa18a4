"""The oldest versions that requirements.txt allows really work."""

from pathlib import Path

from openpyxl import Workbook

from tests.install.environments import Environment, run


def test_the_app_runs_on_the_oldest_libraries(python312, source, tmp_path):
    oldest = ("--resolution=lowest-direct", "--only-binary=:all:")
    requirements = ("-r", source / "requirements.txt")
    environment = Environment(tmp_path / "oldest", *oldest, *requirements, python=python312)

    book = Workbook()
    for row in (("hours", "passed"), (2, "no"), (4.5, "yes")):
        book.active.append(row)
    book.save(tmp_path / "table.xlsx")

    tour = Path(__file__).with_name("tour.py")
    run(environment.program("python"), tour, source, tmp_path / "table.xlsx", cwd=source)

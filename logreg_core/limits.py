"""Every limit on what goes in, and the one check that enforces them."""

from logreg_core.errors import InputError

LIMITS = {
    "bytes": 20_000_000,
    "rows": 100_000,
    "columns": 200,
    "epochs": 200_000,
}
BUDGET_SECONDS = 10.0


def check_limit(what: str, amount: int) -> None:
    """Refuse an amount of bytes, rows, columns or epochs that is past its limit."""
    if amount > LIMITS[what]:
        raise InputError(f"too_many_{what}", limit=LIMITS[what])

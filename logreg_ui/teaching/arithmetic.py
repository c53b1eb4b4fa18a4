"""The derivation's steps in numbers: each line can be worked from those before it."""

import numpy as np

from logreg_core.board import Rows, cross_entropy, score, sigmoid
from logreg_core.numerics.arrays import Array, finite, quietly
from logreg_ui.analysis.slopes import Place
from logreg_ui.language.numbers import number

# The steps whose numbers come from every row. The others use the first row.
OF_ALL_ROWS = ("likelihood", "logarithm", "loss", "result", "every_weight")
MOST_FACTORS = 10


def bracketed(value: float, digits: int = 4) -> str:
    """A number that can follow a sign."""
    return f"({number(value, digits)})" if value < 0 else number(value, digits)


def line(*sides: str, result: str) -> str:
    return " = ".join([*sides, f"**{result}**"])


@quietly
def in_numbers(place: Place) -> dict[str, list[str]]:
    """Markdown lines for each step."""
    return _of_first_row(place) | _of_all_rows(place)


def _of_first_row(place: Place) -> dict[str, list[str]]:
    analysis, parameters = place.analysis, place.parameters
    inputs, y, digits = place.rows.X[0], place.rows.y[0], analysis.digits + 1
    w, x = analysis.symbols[0], inputs[0]
    z = finite(score(inputs, parameters))
    p, not_p = float(sigmoid(z)), float(sigmoid(-z))  # 1 − p would round to 0
    by_p, by_z = float(finite(-1 / np.float64(p if y else -not_p))), -not_p if y else p
    products = [
        f"{bracketed(weight, digits)} × {bracketed(value, digits)}"
        for weight, value in zip(parameters, inputs, strict=False)
    ]
    given = f"y = {y:.0f}, p = {number(p)}"
    of_weight = line(
        f"∂ℓ/∂{w}", f"{bracketed(by_z)} × {bracketed(x, digits)}", result=number(by_z * x)
    )
    return {
        "model": [
            line(
                "z",
                " + ".join([*products, bracketed(parameters[-1], digits)]),
                result=number(float(z)),
            ),
            line("p", result=number(p)),
        ],
        "chain": [
            line(
                f"∂ℓ/∂{w}",
                f"{bracketed(by_p)} × {number(p * not_p)} × {bracketed(x, digits)}",
                result=number(by_z * x),
            )
        ],
        "loss_slope": [given, line("∂ℓ/∂p", result=number(by_p))],
        "sigmoid_slope": [
            line("∂p/∂z", f"{number(p)} × {number(not_p)}", result=number(p * not_p))
        ],
        "cancel": [line("∂ℓ/∂z", f"−({y:.0f} − {number(p)})", result=number(by_z))],
        "line_slope": [line(f"∂z/∂{w}", result=number(x, digits)), of_weight],
    }


def _of_all_rows(place: Place) -> dict[str, list[str]]:
    rows, parameters, analysis = place.rows, place.parameters, place.analysis
    each = cross_entropy(finite(score(rows.X, parameters)), rows.y)
    total, count, l2 = float(finite(each.sum())), len(each), number(rows.l2)
    means = finite(-Rows(rows.X, rows.y).gradient(parameters))
    gradient = finite(rows.gradient(parameters))

    squares = number(float(finite(parameters[:-1] @ parameters[:-1])))
    loss = f"{number(total)} / {count:,}" + f" + {l2} / 2 × {squares}" * (rows.l2 > 0)
    slopes = []
    for which, symbol in enumerate(analysis.symbols):
        is_penalised = rows.l2 > 0 and which < len(means) - 1
        penalty = f"{number(rows.l2, 6)} × {bracketed(parameters[which], 6)}"
        working = f"{number(-means[which], 6)} + {penalty}"
        slopes.append(
            line(f"∂L/∂{symbol}", *[working] * is_penalised, result=number(gradient[which]))
        )
    return {
        "likelihood": [line("P", _listed(np.exp(-each), " × "), result=_exponential(-total))],
        "logarithm": [line("ln P", _listed(-each, " + "), result=number(-total))],
        "loss": [line("L", loss, result=number(float(finite(rows.loss(parameters)))))],
        "result": [slopes[0], slopes[-1]],
        "every_weight": slopes if len(slopes) > 2 else [],
    }


def _listed(values: Array, sign: str) -> str:
    written = [bracketed(value, 3) for value in values[:MOST_FACTORS]]
    return sign.join(written + ["…"] * (len(values) > MOST_FACTORS))


def _exponential(power: float) -> str:
    """e to this power, even where that is too small for a float."""
    if power > -700:
        return number(np.exp(power))
    return f"e^({number(power)})"

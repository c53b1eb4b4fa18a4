"""The gradient, derived. A test reads each of these formulas and checks that it is true."""

from collections.abc import Sequence

MOST_WRITTEN = 3
ELL = r"\ell"

# Three models side by side, each as its prediction, its loss and that loss's slope.
COMPARISON = {
    "linear": (
        r"p = a x + b",
        r"L = \frac{1}{2} \operatorname{mean}((y - p)^{2})",
        r"\frac{\partial L}{\partial a} = -\operatorname{mean}(x (y - p))",
    ),
    "logistic": (
        r"p = \sigma(a x + b)",
        r"L = -\operatorname{mean}(y \ln(p) + (1 - y) \ln(1 - p))",
        r"\frac{\partial L}{\partial a} = -\operatorname{mean}(x (y - p))",
    ),
    "mixed": (
        r"p = \sigma(a x + b)",
        r"L = \frac{1}{2} \operatorname{mean}((y - p)^{2})",
        r"\frac{\partial L}{\partial a} = -\operatorname{mean}(x (y - p) \cdot p (1 - p))",
    ),
}


def steps(terms: Sequence[Sequence[int]], penalised: bool) -> dict[str, tuple[str, ...]]:
    """The formulas for a model whose columns are these powers of the inputs.

    Each step's sentence is `derivation.<name>` in the catalogue.
    """
    pairs = _pairs(terms)
    (w, x), shown = pairs[0], pairs if len(pairs) <= MOST_WRITTEN else [pairs[0], None, pairs[-1]]
    score = " + ".join(" ".join(pair) if pair else r"\cdots" for pair in shown)
    squares = " + ".join(f"{pair[0]}^{{2}}" if pair else r"\cdots" for pair in shown)

    def result(weight: str, column: str) -> str:
        penalty = rf" + \mathrm{{l2}} \cdot {weight}" * penalised
        return rf"{_slope('L', weight)} = -\operatorname{{mean}}({column} (y - p)){penalty}"

    # With one input, the last step looks ahead to two.
    others = _pairs([(1, 0), (0, 1)]) if len(pairs) == 1 else [*filter(None, shown)]
    links = _slope(ELL, "p"), _slope("p", "z"), _slope("z", w)
    of_bias = rf"{_slope('L', 'b')} = -\operatorname{{mean}}(y - p)"
    return {
        "model": (f"z = {score} + b", r"p = \frac{1}{1 + e^{-z}}"),
        "likelihood": (r"P = \operatorname{product}(p^{y} \cdot (1 - p)^{1 - y})",),
        "logarithm": (r"\ln(P) = \operatorname{sum}(y \ln(p) + (1 - y) \ln(1 - p))",),
        "loss": (
            r"\ell = -y \ln(p) - (1 - y) \ln(1 - p)",
            r"L = \operatorname{mean}(\ell)"
            + rf" + \frac{{\mathrm{{l2}}}}{{2}} ({squares})" * penalised,
        ),
        "chain": (_slope(ELL, w) + " = " + r" \cdot ".join(links),),
        "loss_slope": (
            _slope(ELL, "p") + r" = -\frac{y}{p} + \frac{1 - y}{1 - p} = -\frac{y - p}{p (1 - p)}",
        ),
        "sigmoid_slope": (_slope("p", "z") + r" = \frac{e^{-z}}{(1 + e^{-z})^{2}} = p (1 - p)",),
        "cancel": (_slope(ELL, "z") + r" = -\frac{y - p}{p (1 - p)} \cdot p (1 - p) = -(y - p)",),
        "line_slope": (f"{_slope('z', w)} = {x}", f"{_slope('z', 'b')} = 1"),
        "result": (result(w, x), of_bias),
        "every_weight": (
            *["z = w_1 x_1 + w_2 x_2 + b"] * (len(pairs) == 1),
            *(result(*pair) for pair in others),
        ),
    }


def central_difference(terms: Sequence[Sequence[int]]) -> str:
    w, _ = _pairs(terms)[0]
    return rf"{_slope('L', w)} \approx \frac{{L({w} + h) - L({w} - h)}}{{2 h}}"


def _pairs(terms: Sequence[Sequence[int]]) -> list[tuple[str, str]]:
    """Each weight's symbol with its column's."""

    def column(term: Sequence[int]) -> str:
        factors = (
            ("x" if len(term) == 1 else _numbered("x", i)) + f"^{{{power}}}" * (power > 1)
            for i, power in enumerate(term, 1)
            if power
        )
        return " ".join(factors)

    return [
        ("a" if len(terms) == 1 else _numbered("w", i), column(term))
        for i, term in enumerate(terms, 1)
    ]


def _numbered(letter: str, index: int) -> str:
    return f"{letter}_{index}" if index < 10 else f"{letter}_{{{index}}}"


def _slope(of: str, along: str) -> str:
    return rf"\frac{{\partial {of}}}{{\partial {along}}}"

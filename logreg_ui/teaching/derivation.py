"""The gradient, derived. A test reads each of these formulas and checks that it is true."""

from collections.abc import Sequence

MOST_WRITTEN = 3
ELL, L2 = r"\ell", r"\mathit{l2}"
Pair = tuple[str, str]  # a weight's symbol, and its column's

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
    w, x = pairs[0]

    def score(pairs: Sequence[Pair]) -> str:
        return f"z = {_sum([' '.join(pair) for pair in pairs])} + b"

    def loss(pairs: Sequence[Pair]) -> str:
        squares = _sum([f"{weight}^{{2}}" for weight, _ in pairs])
        return r"L = \operatorname{mean}(\ell)" + rf" + \frac{{{L2}}}{{2}} ({squares})" * penalised

    def result(weight: str, column: str) -> str:
        penalty = rf" + {L2} \cdot {weight}" * penalised
        return rf"{_slope('L', weight)} = -\operatorname{{mean}}({column} (y - p)){penalty}"

    # With one input, the last step looks ahead to two.
    several = pairs if len(pairs) > 1 else _pairs([(1, 0), (0, 1)])
    ahead = [] if several is pairs else [score(several), *[loss(several)] * penalised]
    written = several if len(several) <= MOST_WRITTEN else [several[0], several[-1]]
    links = _slope(ELL, "p"), _slope("p", "z"), _slope("z", w)
    of_bias = rf"{_slope('L', 'b')} = -\operatorname{{mean}}(y - p)"
    return {
        "model": (score(pairs), r"p = \frac{1}{1 + e^{-z}}"),
        "likelihood": (r"P = \operatorname{product}(p^{y} \cdot (1 - p)^{1 - y})",),
        "logarithm": (r"\ln(P) = \operatorname{sum}(y \ln(p) + (1 - y) \ln(1 - p))",),
        "loss": (r"\ell = -y \ln(p) - (1 - y) \ln(1 - p)", loss(pairs)),
        "chain": (_slope(ELL, w) + " = " + r" \cdot ".join(links),),
        "loss_slope": (
            _slope(ELL, "p") + r" = -\frac{y}{p} + \frac{1 - y}{1 - p} = -\frac{y - p}{p (1 - p)}",
        ),
        "sigmoid_slope": (_slope("p", "z") + r" = \frac{e^{-z}}{(1 + e^{-z})^{2}} = p (1 - p)",),
        "cancel": (_slope(ELL, "z") + r" = -\frac{y - p}{p (1 - p)} \cdot p (1 - p) = -(y - p)",),
        "line_slope": (f"{_slope('z', w)} = {x}", f"{_slope('z', 'b')} = 1"),
        "result": (result(w, x), of_bias),
        "every_weight": (*ahead, *(result(*pair) for pair in written)),
    }


def central_difference(terms: Sequence[Sequence[int]]) -> str:
    w, _ = _pairs(terms)[0]
    return rf"{_slope('L', w)} \approx \frac{{L({w} + h) - L({w} - h)}}{{2 h}}"


def _pairs(terms: Sequence[Sequence[int]]) -> list[Pair]:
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


def _sum(parts: Sequence[str]) -> str:
    return " + ".join(parts if len(parts) <= MOST_WRITTEN else [parts[0], r"\cdots", parts[-1]])


def _numbered(letter: str, index: int) -> str:
    return f"{letter}_{index}" if index < 10 else f"{letter}_{{{index}}}"


def _slope(of: str, along: str) -> str:
    return rf"\frac{{\partial {of}}}{{\partial {along}}}"

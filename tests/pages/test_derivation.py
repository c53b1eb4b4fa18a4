"""Each displayed formula is read from its LaTeX and checked."""

import re

import numpy as np
import pytest
import sympy
from sympy.parsing.sympy_parser import implicit_multiplication, parse_expr, standard_transformations

from logreg_core import loss
from logreg_ui.teaching.derivation import COMPARISON, central_difference, steps

ONE, TWO, SQUARED = [(1,)], [(1, 0), (0, 1)], [(1, 0), (2, 0), (1, 1)]
SYMBOLS = {name: sympy.Symbol(name) for name in [*"abhklLpPxyz", "w_1", "w_2", "w_3", "x_1", "x_2"]}
ROWS = [
    {"x": 0.7, "x_1": 1.3, "x_2": -0.4, "y": 1},
    {"x": -1.1, "x_1": 0.2, "x_2": 2.1, "y": 0},
    {"x": 2.3, "x_1": -0.9, "x_2": 0.6, "y": 0},
]
PARAMETERS = {"a": 0.8, "b": -0.3, "w_1": 0.45, "w_2": -1.2, "w_3": 0.25, "h": 1e-4, "k": 0.3}
LATEX = [
    (r"\\ell", "l"),
    (r"\\mathit\{l2\}", "k"),
    (r"\\frac\{\\partial (\w+)\}\{\\partial (\w+)\}", r" slope(\1, \2) "),
    (r"\\operatorname\{(\w+)\}", r" \1"),
    (r"\\(ln|sigma)", r" \1"),
    (r"\\cdot", "*"),
    (r"\^\{([^{}]*)\}", r"**(\1)"),
    (r"\\frac\{([^{}]*)\}\{([^{}]*)\}", r"((\1) / (\2))"),
    (r"\bL\(", "loss_at("),
]
OVER_ROWS = {"mean": lambda terms: sum(terms) / len(terms), "sum": sum, "product": sympy.prod}


class Reader:
    """Reads formulas in order. `letter = …` is a definition; anything else is a claim."""

    def __init__(self, weight="a"):
        self.weight, self.definitions = weight, {}

    def expand(self, expression, but=None):
        known = {name: value for name, value in self.definitions.items() if name != but}
        while expression.free_symbols & known.keys():
            expression = expression.subs(known)
        return self.take_means(expression)

    def take_means(self, expression):
        def over_rows(call):
            return OVER_ROWS[call.name]([call.args[0].subs(row) for row in ROWS])

        return expression.replace(
            lambda part: part.is_Function and str(part.func) in OVER_ROWS, over_rows
        )

    def parse(self, latex):
        for pattern, python in LATEX:
            latex = re.sub(pattern, python, latex)
        assert not re.search(r"[\\{}]", latex), f"cannot read {latex}"
        functions = {
            "e": sympy.E,
            "ln": sympy.log,
            **{name: sympy.Function(name) for name in OVER_ROWS},
            "sigma": lambda z: 1 / (1 + sympy.exp(-z)),
            "slope": lambda of, by: self.expand(of, but=by).diff(by),
            "loss_at": lambda a: self.expand(SYMBOLS["L"]).subs(self.weight, a),
        }
        rules = (*standard_transformations, implicit_multiplication)
        return parse_expr(latex, SYMBOLS | functions, rules)

    def values(self, expression):
        return [float(self.expand(expression).subs(PARAMETERS | row)) for row in ROWS]

    def read(self, *formulas):
        for formula in formulas:
            first, *others = map(self.parse, re.split(r" = | \\approx ", formula))
            assert others
            if re.match(r"(\w|\\ell) = ", formula):
                self.definitions[first] = others.pop(0)
            tolerance = 1e-7 if "approx" in formula else 1e-12
            for other in others:
                assert self.values(other) == pytest.approx(self.values(first), abs=tolerance), (
                    formula
                )
        return self


def core_loss(terms, l2=0):
    inputs = [[row["x"]] if terms == ONE else [row["x_1"], row["x_2"]] for row in ROWS]
    X = [[np.prod(np.power(row, term)) for term in terms] for row in inputs]
    weights = ["a"] if terms == ONE else ["w_1", "w_2", "w_3"][: len(terms)]
    y = [row["y"] for row in ROWS]
    return pytest.approx(loss(X, y, [PARAMETERS[name] for name in weights], PARAMETERS["b"], l2))


@pytest.mark.parametrize(
    ("terms", "penalised"), [(ONE, False), (ONE, True), (TWO, False), (SQUARED, True)]
)
def test_the_derivation_is_true_and_is_about_the_loss_that_is_trained(terms, penalised):
    reader = Reader("a" if terms == ONE else "w_1")
    for name, formulas in steps(terms, penalised).items():
        reader.read(*formulas)
        if name == "result":
            reader.read(central_difference(terms))
            assert reader.values(SYMBOLS["L"])[0] == core_loss(terms, PARAMETERS["k"] * penalised)


@pytest.mark.parametrize("name", COMPARISON)
def test_the_comparison_is_true(name):
    reader = Reader().read(*COMPARISON[name])
    assert (reader.values(SYMBOLS["L"])[0] == core_loss(ONE)) == (name == "logistic")


@pytest.mark.parametrize(
    "wrong",
    [
        r"\frac{\partial L}{\partial a} = \operatorname{mean}(x (y - p))",
        r"\frac{\partial L}{\partial a} = -x \operatorname{mean}(y - p)",
        r"\frac{\partial p}{\partial z} = p (1 - p) = \frac{e^{-z}}{1 + e^{-z}}",
        r"\frac{\partial L}{\partial a} \approx \frac{L(a + h) - L(a - h)}{h}",
        COMPARISON["mixed"][-1],
    ],
)
def test_a_wrong_formula_is_caught(wrong):
    reader = Reader().read(*steps(ONE, False)["model"], *steps(ONE, False)["loss"])
    with pytest.raises(AssertionError, match="partial"):
        reader.read(wrong)

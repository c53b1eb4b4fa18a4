"""Each displayed formula is read from its LaTeX and checked."""

import re

import pytest
import sympy
from sympy.parsing.sympy_parser import implicit_multiplication, parse_expr, standard_transformations

from logreg_core import descend, loss
from logreg_core.inspection import worked_step
from logreg_ui.teaching.derivation import (
    CENTRAL_DIFFERENCE,
    COMPARISON,
    IN_NUMBERS,
    STEPS,
    quantities,
)

SYMBOLS = {name: sympy.Symbol(name) for name in [*"abhlLpxyz", "w_1", "w_2", "x_1", "x_2"]}
ROWS = [
    {"x": 0.7, "x_1": 1.3, "x_2": -0.4, "y": 1},
    {"x": -1.1, "x_1": 0.2, "x_2": 2.1, "y": 0},
    {"x": 2.3, "x_1": -0.9, "x_2": 0.6, "y": 0},
]
PARAMETERS = {"a": 0.8, "b": -0.3, "w_1": 0.45, "w_2": -1.2, "h": 1e-4}
LATEX = [
    (r"\\ell", "l"),
    (r"\\frac\{\\partial (\w+)\}\{\\partial (\w+)\}", r" slope(\1, \2) "),
    (r"\\operatorname\{mean\}", " mean"),
    (r"\\(ln|sigma)", r" \1"),
    (r"\\cdot", "*"),
    (r"\^\{([^{}]*)\}", r"**(\1)"),
    (r"\\frac\{([^{}]*)\}\{([^{}]*)\}", r"((\1) / (\2))"),
    (r"\bL\(", "loss_at("),
]


class Reader:
    """Reads formulas in order. `letter = …` is a definition; anything else is a claim."""

    def __init__(self):
        self.definitions = {}

    def expand(self, expression, but=None):
        known = {name: value for name, value in self.definitions.items() if name != but}
        while expression.free_symbols & known.keys():
            expression = expression.subs(known)
        return self.take_means(expression)

    def take_means(self, expression):
        def mean(term):
            return sum(term.subs(row) for row in ROWS) / len(ROWS)

        return expression.replace(sympy.Function("mean"), mean)

    def parse(self, latex):
        for pattern, python in LATEX:
            latex = re.sub(pattern, python, latex)
        assert not re.search(r"[\\{}]", latex), f"cannot read {latex}"
        functions = {
            "e": sympy.E,
            "ln": sympy.log,
            "mean": sympy.Function("mean"),
            "sigma": lambda z: 1 / (1 + sympy.exp(-z)),
            "slope": lambda of, by: self.expand(of, but=by).diff(by),
            "loss_at": lambda a: self.expand(SYMBOLS["L"]).subs("a", a),
        }
        steps = (*standard_transformations, implicit_multiplication)
        return parse_expr(latex, SYMBOLS | functions, steps)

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


def core_loss(inputs, weights):
    X, y = [[row[name] for name in inputs] for row in ROWS], [row["y"] for row in ROWS]
    return pytest.approx(loss(X, y, [PARAMETERS[name] for name in weights], PARAMETERS["b"]))


def test_the_derivation_is_true_and_is_about_the_loss_that_is_trained():
    reader = Reader()
    for name, formulas in STEPS.items():
        reader.read(*formulas)
        if name == "result":
            assert reader.read(CENTRAL_DIFFERENCE).values(SYMBOLS["L"])[0] == core_loss("x", "a")
    assert reader.values(SYMBOLS["L"])[0] == core_loss(["x_1", "x_2"], ["w_1", "w_2"])


@pytest.mark.parametrize("first", [0, 1])
def test_the_numbers_under_each_step_are_its_formulas_values(first):
    rows = ROWS[first:] + ROWS[:first]
    x, y = ([row[name] for row in rows] for name in "xy")
    run = descend(x, y, epochs=1, start=[PARAMETERS["a"], PARAMETERS["b"]])
    shown = quantities(worked_step(run, x, y, 0), y[0])
    reader = Reader().read(*STEPS["model"], *STEPS["loss"])
    for symbol in {symbol for name in STEPS for symbol in IN_NUMBERS[name]}:
        formula = re.sub(r"∂(.)/∂(.)", r"slope(\1, \2)", symbol.replace("ℓ", "l"))
        assert shown[symbol] == pytest.approx(reader.values(reader.parse(formula))[first]), symbol


@pytest.mark.parametrize("name", COMPARISON)
def test_the_comparison_is_true(name):
    reader = Reader().read(*COMPARISON[name])
    assert (reader.values(SYMBOLS["L"])[0] == core_loss("x", "a")) == (name == "logistic")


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
    reader = Reader().read(*STEPS["model"], *STEPS["loss"])
    with pytest.raises(AssertionError, match="partial"):
        reader.read(wrong)

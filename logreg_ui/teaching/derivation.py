"""The gradient, derived. A test reads each of these formulas and checks that it is true."""

import re

import numpy as np

from logreg_core import cross_entropy, sigmoid
from logreg_core.inspection import WorkedStep

# Each step's sentence is `derivation.<name>` in the catalogue.
STEPS = {
    "model": (r"z = a x + b", r"p = \frac{1}{1 + e^{-z}}"),
    "loss": (r"\ell = -y \ln(p) - (1 - y) \ln(1 - p)", r"L = \operatorname{mean}(\ell)"),
    "chain": (
        r"\frac{\partial \ell}{\partial a} = \frac{\partial \ell}{\partial p}"
        r" \cdot \frac{\partial p}{\partial z} \cdot \frac{\partial z}{\partial a}",
    ),
    "loss_slope": (
        r"\frac{\partial \ell}{\partial p} = -\frac{y}{p} + \frac{1 - y}{1 - p}"
        r" = -\frac{y - p}{p (1 - p)}",
    ),
    "sigmoid_slope": (
        r"\frac{\partial p}{\partial z} = \frac{e^{-z}}{(1 + e^{-z})^{2}} = p (1 - p)",
    ),
    "cancel": (
        r"\frac{\partial \ell}{\partial z} = -\frac{y - p}{p (1 - p)} \cdot p (1 - p) = -(y - p)",
    ),
    "line_slope": (r"\frac{\partial z}{\partial a} = x", r"\frac{\partial z}{\partial b} = 1"),
    "result": (
        r"\frac{\partial L}{\partial a} = -\operatorname{mean}(x (y - p))",
        r"\frac{\partial L}{\partial b} = -\operatorname{mean}(y - p)",
    ),
    "two_inputs": (
        r"z = w_1 x_1 + w_2 x_2 + b",
        r"\frac{\partial L}{\partial w_1} = -\operatorname{mean}(x_1 (y - p))",
        r"\frac{\partial L}{\partial w_2} = -\operatorname{mean}(x_2 (y - p))",
        r"\frac{\partial L}{\partial b} = -\operatorname{mean}(y - p)",
    ),
}

# Which of `quantities` go with each step.
IN_NUMBERS = {
    "model": ("x", "z", "p"),
    "loss": ("y", "p", "ℓ"),
    "chain": ("∂ℓ/∂a",),
    "loss_slope": ("y", "p", "∂ℓ/∂p"),
    "sigmoid_slope": ("p", "∂p/∂z"),
    "cancel": ("∂ℓ/∂p", "∂p/∂z", "∂ℓ/∂z"),
    "line_slope": ("x", "∂ℓ/∂z", "∂ℓ/∂a"),
    "result": ("∂L/∂a", "∂L/∂b"),
    "two_inputs": ("∂L/∂a", "∂L/∂b"),
}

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

CENTRAL_DIFFERENCE = r"\frac{\partial L}{\partial a} \approx \frac{L(a + h) - L(a - h)}{2 h}"
CENTRAL_DIFFERENCE_OF_WEIGHT = re.sub(r"\ba\b", "w_1", CENTRAL_DIFFERENCE)


def quantities(step: WorkedStep, y: int) -> dict[str, float]:
    """The derivation's symbols as numbers: ℓ for the first row, whose class is y, and L for all."""
    x, z, p = step.x[0, 0], step.z[0], step.p[0]
    not_p = sigmoid(-z)  # 1 − p would round to 0
    with np.errstate(divide="ignore", over="ignore"):
        loss_slope = -1 / p if y else 1 / not_p
    values = {"x": x, "y": y, "z": z, "p": p, "ℓ": cross_entropy(z, y)}
    values |= {"∂ℓ/∂p": loss_slope, "∂p/∂z": p * not_p, "∂ℓ/∂z": p - y, "∂ℓ/∂a": x * (p - y)}
    values |= {"∂L/∂a": -step.means[0], "∂L/∂b": -step.means[-1]}
    return {symbol: float(value) for symbol, value in values.items()}

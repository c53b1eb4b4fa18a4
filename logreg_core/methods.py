"""Four ways downhill. Everything that sets one apart from the others is in its record."""

from dataclasses import dataclass, field
from math import inf, sqrt
from typing import Any

import numpy as np

from logreg_core.board import Array, Hill, Memory, Step, plain_step
from logreg_core.numerics.newton import halve_until_no_worse, invert
from logreg_core.numerics.objective import Objective


@dataclass(frozen=True, eq=False)
class Method:
    step: Step[Any]
    seconds: float  # what a step costs however few the rows: the calls to NumPy
    # The exported script's lines for one step. g is the gradient at w, and X ends in ones.
    script_step: str
    script_setup: str = ""
    # The step on paper. A formula for each value that it puts in memory, then for θ.
    # g is the gradient, η the rate and t the number of the step.
    working: dict[str, str] = field(default_factory=dict)
    memory: Memory = field(default_factory=dict)  # before the first step
    has_rate: bool = True  # without one, it takes all the rows at once and stops by itself
    ripples: bool = False  # it overshoots by design, so a rising loss need not be bouncing
    stable_below: float = inf  # rate × curvature, past which it cannot settle


def momentum_step(
    rows: Hill, parameters: Array, rate: Array, memory: Memory
) -> tuple[Array, Memory]:
    """Like a ball, keep most of the last step's speed."""
    velocity = 0.9 * memory["v"] - rate * rows.gradient(parameters)
    return parameters + velocity, {"v": velocity}


def adam_step(rows: Hill, parameters: Array, rate: Array, memory: Memory) -> tuple[Array, Memory]:
    """Divide each parameter's recent mean gradient by its recent size, so all move alike."""
    gradient, t = rows.gradient(parameters), memory["t"] + 1
    mean = 0.9 * memory["m"] + 0.1 * gradient
    # The root of the mean square, by hypot because a square could overflow.
    size = np.hypot(sqrt(0.999) * memory["r"], sqrt(0.001) * gradient)
    # Both averages began at zero, so early on they fall short.
    full_mean, full_size = mean / (1 - 0.9**t), size / sqrt(1 - 0.999**t)
    memory = {"t": t, "m": mean, "r": size, "m̂": full_mean, "r̂": full_size}
    return parameters - rate * full_mean / (full_size + 1e-8), memory


def newton_step(
    rows: Objective, parameters: Array, _rate: Array, _memory: Memory
) -> tuple[Array, Memory]:
    """Jump to the bottom of the parabola that matches the loss here."""
    here = rows.at(parameters)
    hessian = rows.hessian(here)
    jump = -invert(hessian)[0].dot(rows.gradient(parameters))
    # Where every p is 0 or 1 there is no curvature to steer by. Shrinking brings it back.
    shrunk = rows.at(parameters / 2)
    there, share = halve_until_no_worse(rows, here, jump)
    if shrunk.loss < there.loss * (1 - 1e-6):
        return shrunk.parameters, {"H": hessian, "d": jump, "s": None}
    return there.parameters, {"H": hessian, "d": jump, "s": share}


METHODS = {
    "plain": Method(
        plain_step,
        seconds=3e-6,
        script_step="w = w - rate * g",
        working={"θ": "θ − η·g"},
        stable_below=2.0,
    ),
    "momentum": Method(
        momentum_step,
        seconds=4.5e-6,
        script_setup="velocity = 0",
        script_step="velocity = 0.9 * velocity - rate * g\nw = w + velocity",
        working={"v": "0.9·v − η·g", "θ": "θ + v"},
        memory={"v": 0.0},
        ripples=True,
        stable_below=2 * (1 + 0.9),
    ),
    "adam": Method(
        adam_step,
        seconds=10e-6,
        script_setup="steps = mean = size = 0",
        script_step="""\
steps += 1
mean = 0.9 * mean + 0.1 * g
size = np.hypot(0.999**0.5 * size, 0.001**0.5 * g)
w = w - rate * (mean / (1 - 0.9**steps)) / (size / (1 - 0.999**steps) ** 0.5 + 1e-8)""",
        working={
            "m": "0.9·m + 0.1·g",
            "r": "√(0.999·r² + 0.001·g²)",
            "m̂": "m / (1 − 0.9ᵗ)",
            "r̂": "r / √(1 − 0.999ᵗ)",
            "θ": "θ − η·m̂ / (r̂ + 10⁻⁸)",
        },
        memory={"t": 0, "m": 0.0, "r": 0.0},
        ripples=True,
    ),
    "newton": Method(
        newton_step,
        seconds=150e-6,
        script_step="""\
curvature = sigmoid(X @ w) * sigmoid(-X @ w)
hessian = (X.T * curvature) @ X / len(y) + np.diag(l2)
scale = np.maximum(hessian.diagonal(), 1e-300) ** -0.5
jump = -scale * (np.linalg.pinv(hessian * scale * scale[:, None], 1e-14) @ (scale * g))
halved = (w + jump / 2**k for k in range(30))
new = next((new for new in halved if loss(new) <= loss(w) + 1e-14), w)
w = w / 2 if loss(w / 2) < loss(new) * (1 - 1e-6) else new""",
        working={"d": "−H⁻¹·g", "θ": "θ + s·d"},
        has_rate=False,
    ),
}

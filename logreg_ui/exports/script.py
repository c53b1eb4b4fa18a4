"""The current run as a short NumPy script that prints the numbers on the screen."""

import numpy as np

from logreg_core import Run
from logreg_core.numerics.scaling import centred
from logreg_ui.analysis.analysis import Analysis, paused_epoch
from logreg_ui.language.texts import plain

SCRIPT = '''\
"""{about}"""

import numpy as np

# {data_note}
names = {names!r}
data = np.array([
{rows}
], dtype=float)
X, y = data[:, :-1], data[:, -1]
{scaling}
# {ones_note}
X = np.column_stack([X, np.ones(len(X))])
rate, epochs, l2 = {rate!r}, {epochs}, np.array({l2!r})
w = np.array({start!r})


def sigmoid(z):
    return np.exp(-np.logaddexp(0, -z))


def loss(w):
    z = X @ w
    return np.mean(np.logaddexp(0, np.where(y == 1, -z, z))) + np.sum(l2 * w * w) / 2


def gradient(w):
{gradient}


def report(epoch, w):
    accuracy = np.mean((sigmoid(X @ w) >= 0.5) == y)
    print({epoch_word!r}, epoch)
    print(" ", {loss_word!r}, f"= {{loss(w):.5g}}")
    print(" ", {accuracy_word!r}, f"= {{accuracy:.1%}}")
{back_to_data}    for name, value in zip(names, w):
        print(f"  {{name}} = {{value:.{digits}g}}")


{memory}for epoch in range(epochs):
{pause}{update}
report(epochs, w)
'''

GRADIENTS = {
    "analytic": "    return -X.T @ (y - sigmoid(X @ w)) / len(y) + l2 * w",
    "numerical": """\
    nudges = 1e-4 * np.eye(len(w))
    return np.array([(loss(w + h) - loss(w - h)) / 2e-4 for h in nudges])""",
}

# What each method remembers between epochs, and its update.
METHODS = {
    "plain": ("", "    w = w - rate * gradient(w)"),
    "momentum": (
        "velocity = 0\n",
        "    velocity = 0.9 * velocity - rate * gradient(w)\n    w = w + velocity",
    ),
    "adam": (
        "mean = square = 0\n",
        """\
    slope = gradient(w)
    mean, square = 0.9 * mean + 0.1 * slope, 0.999 * square + 0.001 * slope**2
    size = np.sqrt(square / (1 - 0.999 ** (epoch + 1)))
    w = w - rate * mean / (1 - 0.9 ** (epoch + 1)) / (size + 1e-8)""",
    ),
    "newton": (
        "",
        """\
    curvature = sigmoid(X @ w) * sigmoid(-X @ w)
    hessian = (X.T * curvature) @ X / len(y) + np.diag(l2)
    step = -np.linalg.pinv(hessian) @ gradient(w)
    halved = (w + step / 2**k for k in range(30))
    w = next((new for new in halved if loss(new) <= loss(w) + 1e-14), w / 2)""",
    ),
}


def numpy_script(analysis: Analysis, run: Run, epoch: int | None) -> str:
    settings, X = analysis.work.settings, analysis.data.X
    units, epochs = run.scaling, run.epochs
    if settings.method == "newton":
        # As in `descend`: any units give the same steps, and it stops once it has arrived.
        units = units if run.numerical else centred(X)
        epochs = int(np.argmax((run.parameters == run.parameters[-1]).all(axis=1)))
    paused = paused_epoch(epoch, epochs)

    scaling = back_to_data = ""
    if units.centre.any() or (units.spread != 1).any():
        note = plain("script.rescale" if settings.method == "newton" else "script.standardize")
        scaling = (
            f"\n# {note}\n"
            f"centre = np.array({units.centre.tolist()})\n"
            f"spread = np.array({units.spread.tolist()})\n"
            "X = (X - centre) / spread\n"
        )
        back_to_data = (
            f"    # {plain('script.units')}\n"
            "    w = np.append(w[:-1] / spread, w[-1] - w[:-1] / spread @ centre)\n"
        )

    unsteady = run.status in ("bouncing", "diverged")
    memory, update = METHODS[settings.method]
    rows = zip(X.tolist(), analysis.data.y.tolist(), strict=True)
    script = SCRIPT.format(
        about=plain("script.about"),
        data_note=plain("script.data"),
        # The user's words appear only here, as string literals.
        names=[*analysis.names[:-1], "b"],
        rows="\n".join(f"    {[*inputs, label]}," for inputs, label in rows),
        scaling=scaling,
        ones_note=plain("script.ones"),
        rate=settings.rate,
        epochs=epochs,
        l2=[*units.penalty(settings.l2, run.scaling).tolist(), 0.0],
        start=units.from_data(run.parameters[0]).tolist(),
        gradient=GRADIENTS[settings.gradient],
        epoch_word=plain("script.epoch"),
        loss_word=plain("script.loss"),
        accuracy_word=plain("script.accuracy"),
        back_to_data=back_to_data,
        digits=analysis.digits + 2,
        memory=memory,
        pause=f"    if epoch == {paused}:\n        report(epoch, w)\n" if paused < epochs else "",
        update=update,
    )
    return script + (f"print({plain('script.bouncing')!r})\n" if unsteady else "")

"""The current run as a short NumPy script that prints the numbers on the screen."""

from dataclasses import replace
from textwrap import indent

import numpy as np

from logreg_core import Run
from logreg_core.descent import working_units
from logreg_core.inspection import rounding_shows
from logreg_core.methods import METHODS
from logreg_ui.analysis.analysis import Analysis, paused_epoch
from logreg_ui.analysis.cache import remember
from logreg_ui.exports.script_table import held_out_lines, listed, table_lines
from logreg_ui.language.texts import plain

SCRIPT = '''\
"""{about}"""

import numpy as np

{table}
{scaling}
# {ones_note}
X = np.column_stack([X, np.ones(len(X))])
{held_out}names = {names!r}
rate, epochs = {rate!r}, {epochs}
l2 = np.array({l2})
w = np.array({start})


def sigmoid(z):
    return np.exp(-np.logaddexp(0, -z))


def cross_entropy(w, X, y):
    z = X @ w
    return np.mean(np.logaddexp(0, np.where(y == 1, -z, z)))


def loss(w, X=X, y=y):
    return cross_entropy(w, X, y) + np.sum(l2 * w * w) / 2


def gradient(w, X=X, y=y):
{gradient}


def report(epoch, w):
    accuracy = np.mean((X @ w >= 0) == y)
    print({epoch_word!r}, epoch)
    print(" ", {loss_word!r}, f"= {{loss(w):.5g}}")
{held_out_loss}    print(" ", {accuracy_word!r}, f"= {{accuracy:.1%}}")
{back_to_data}    for name, value in zip(names, w):
        print(f"  {{name}} = {{value:.{digits}g}}")


{setup}for epoch in range(epochs):
{pause}{update}
report(epochs, w)
'''

ANALYTIC = """\
    z = X @ w
    error = np.where(y == 1, sigmoid(-z), -sigmoid(z))  # y - p
    return -X.T @ error / len(y) + l2 * w"""
NUMERICAL = """\
    nudges = 1e-4 * np.eye(len(w))
    return np.array([(loss(w + h, X, y) - loss(w - h, X, y)) / 2e-4 for h in nudges])"""
BATCHES = """\
order = {order}
for first in range(0, len(y), {size}):
    batch = order[first : first + {size}]
    g = gradient(w, X[batch], y[batch])
"""


def numpy_script(analysis: Analysis, run: Run, epoch: int | None) -> str:
    method = METHODS[run.method]
    units = working_units(analysis.training.X, run.method, run.numerical, run.scaling)
    epochs = run.epochs
    if not method.has_rate:  # it stops by itself once it has arrived
        epochs = int(np.argmax((run.parameters == run.parameters[-1]).all(axis=1)))
    paused = paused_epoch(epoch, epochs)

    scaling = back_to_data = held_out_loss = ""
    if not units.is_identity:
        scaling = (
            f"\n# {plain('script.standardize' if units is run.scaling else 'script.rescale')}\n"
            f"centre = np.array({listed(units.centre.tolist())})\n"
            f"spread = np.array({listed(units.spread.tolist())})\n"
            "X = (X - centre) / spread\n"
        )
        back_to_data = (
            f"    # {plain('script.units')}\n"
            "    w = np.append(w[:-1] / spread, w[-1] - w[:-1] / spread @ centre)\n"
        )
    if analysis.held_out:
        word = plain("script.held_out_loss")
        held_out_loss = f'    print(" ", {word!r}, f"= {{cross_entropy(w, X_held, y_held):.5g}}")\n'

    shuffler = f"random = np.random.default_rng({run.seed})" if run.batch and run.shuffle else ""
    script = SCRIPT.format(
        about=plain("script.about"),
        table=table_lines(analysis),
        scaling=scaling,
        ones_note=plain("script.ones"),
        held_out=held_out_lines(analysis),
        names=[*analysis.term_names, "b"],
        rate=run.rate,
        epochs=epochs,
        l2=listed([*units.penalty(run.l2, run.scaling).tolist(), 0.0]),
        start=listed(units.from_data(run.parameters[0]).tolist()),
        gradient=NUMERICAL if run.numerical else ANALYTIC,
        epoch_word=plain("script.epoch"),
        loss_word=plain("script.loss"),
        held_out_loss=held_out_loss,
        accuracy_word=plain("script.accuracy"),
        back_to_data=back_to_data,
        digits=analysis.digits + 2,
        setup="".join(f"{line}\n" for line in (shuffler, method.script_setup) if line),
        pause=f"    if epoch == {paused}:\n        report(epoch, w)\n" if paused < epochs else "",
        update=indent(_update(run), "    "),
    )
    warns = rounding_decides(analysis, run, epoch)
    return script + (f"print({plain('export.rounding')!r})\n" if warns else "")


def rounding_decides(analysis: Analysis, run: Run, epoch: int | None) -> bool:
    """Whether the script may print other digits than the screen, at the pause or at the end."""

    def shows_at(last: int) -> bool:
        X, y, _ = analysis.training
        so_far = replace(run, parameters=run.parameters[: last + 1], loss=run.loss[: last + 1])
        key = ("rounding", analysis.key, analysis.work.settings, last)
        return remember(key, lambda: rounding_shows(so_far, X, y, analysis.digits + 2))

    return shows_at(paused_epoch(epoch, run.epochs)) or shows_at(run.epochs)


def _update(run: Run) -> str:
    step = METHODS[run.method].script_step
    if run.batch is None:
        return f"g = gradient(w)\n{step}"
    order = "random.permutation(len(y))" if run.shuffle else "np.arange(len(y))"
    return BATCHES.format(order=order, size=run.batch) + indent(step, "    ")

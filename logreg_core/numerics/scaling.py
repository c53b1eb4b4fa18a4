"""A change of units for the inputs, and what it does to parameters and gradients."""

from dataclasses import dataclass

import numpy as np

from logreg_core.numerics.arrays import Array, finite, read_only


@dataclass(frozen=True, eq=False)
class Scaling:
    """x becomes (x − centre) / spread. The methods take one vector, or one on each row."""

    centre: Array
    spread: Array

    @property
    def is_identity(self) -> bool:
        return not self.centre.any() and bool((self.spread == 1).all())

    def inputs(self, X: Array, out: Array | None = None) -> Array:
        # In halves where the difference of two floats could be too large for a float.
        if np.abs(self.centre).max(initial=0) > 1e290:
            return np.multiply((X / 2 - self.centre / 2) / self.spread, 2, out=out)
        scaled = np.subtract(X, self.centre, out=out)
        return np.divide(scaled, self.spread, out=scaled)

    def to_data(self, scaled: Array) -> Array:
        """The parameters that give the same z from the original inputs."""
        weights = scaled[..., :-1] / self.spread
        return _join(weights, scaled[..., -1] - weights @ self.centre)

    def from_data(self, parameters: Array) -> Array:
        weights = parameters[..., :-1]
        return _join(weights * self.spread, parameters[..., -1] + weights @ self.centre)

    def gradient_to_data(self, scaled: Array) -> Array:
        """The chain rule: an original weight moves both its scaled weight and the scaled bias."""
        return _join(
            scaled[..., :-1] * self.spread + scaled[..., -1:] * self.centre, scaled[..., -1]
        )

    def penalty(self, l2: float, trained: "Scaling") -> Array:
        """The l2 on each weight in these units that equals `l2` on the weights of `trained`."""
        return finite(np.square(np.sqrt(l2) * trained.spread / self.spread))


def unscaled(X: Array) -> Scaling:
    return _scaling(np.zeros(X.shape[1]), np.ones(X.shape[1]))


def standardized(X: Array) -> Scaling:
    """Mean 0 and population standard deviation 1. A constant input becomes all zeros."""
    # Dividing by a power of two loses no digits, and keeps the squares from overflowing.
    unit = np.ldexp(0.5, np.frexp(np.abs(X).max(axis=0))[1])
    small = X / unit
    varies = X.min(axis=0) < X.max(axis=0)
    return _scaling(
        np.where(varies, small.mean(axis=0) * unit, X[0]), varies * small.std(axis=0) * unit
    )


def centred(X: Array) -> Scaling:
    """Units for Newton's method, whose steps are the same in any units but for rounding.

    The centre is a median, because one far-away row would drag a mean off all the others.
    """
    sample = np.sort(X[:: len(X) // 100 + 1], axis=0)
    centre = sample[len(sample) // 2]
    return _scaling(centre, finite(np.maximum(X.max(axis=0) - centre, centre - X.min(axis=0))))


def training_units(X: Array, standardize: bool) -> Scaling:
    return standardized(X) if standardize else unscaled(X)


def _scaling(centre: Array, spread: Array) -> Scaling:
    return Scaling(read_only(centre), read_only(np.where(spread > 0, spread, 1.0)))


def _join(weights: Array, bias: Array) -> Array:
    return np.concatenate([weights, bias[..., None]], axis=-1)

"""Arrays on their way to the browser. Each alias names the type that it has on arrival."""

import base64
from collections.abc import Sequence
from typing import Annotated, Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

Numbers = Annotated[NDArray[Any], "Float64Array"]
Matrix = Annotated[NDArray[Any], "Float64Array[]"]
Cube = Annotated[NDArray[Any], "Float64Array[][]"]
Values = Annotated[NDArray[Any] | Sequence[float], "Float64Array | readonly number[]"]

SMALLER_TYPES = ("u1", "i2", "i4", "f4")


def narrow(values: ArrayLike) -> NDArray[Any]:
    """Positions in half the bytes, unless single precision would move them visibly."""
    exact = np.asarray(values, dtype=float)
    with np.errstate(over="ignore", invalid="ignore"):
        single = exact.astype(np.float32)
        is_close = exact.size and np.abs(single - exact).max() <= np.ptp(exact / 1e6)
    return single if is_close else exact


def packed(array: NDArray[Any]) -> dict[str, object]:
    """As base64, in the smallest type that holds every value exactly."""
    values = np.nan_to_num(array.astype(float))
    with np.errstate(over="ignore", invalid="ignore"):
        code = next((c for c in SMALLER_TYPES if np.array_equal(values.astype(c), values)), "f8")
    data = base64.b64encode(values.astype(f"<{code}").tobytes()).decode()
    return {"$array": data, "type": code, "shape": array.shape}

"""Shapes, which links name instead of carrying."""

from hashlib import sha256

import pytest

from logreg_core import InputError
from logreg_ui.work.shapes import NAMES, shape_table

# If one of these changes, every link to that shape opens other data.
DIGESTS = {
    "clouds": "27607072010b9e24",
    "ring": "62a6e6451a83e22d",
    "xor": "15e2bd47de192e60",
    "moons": "30f6a0f2870ccf37",
    "spiral": "153da54dd46a7bb1",
    "rare": "d09aff6f394926b3",
    "hump": "3a5f8a621d55aea1",
}


def cells(*shape):
    return [column.to_pylist() for column in shape_table(*shape).columns]


@pytest.mark.parametrize("name", NAMES)
def test_a_shapes_cells_never_change(name):
    draws = [(20, 0, 0), (200, 0.35, 1), (2_000, 1, 2**32 - 1)]
    tables = [(shape_table(name, *draw).names, cells(name, *draw)) for draw in draws]
    assert sha256(repr(tables).encode()).hexdigest()[:16] == DIGESTS[name]


@pytest.mark.parametrize("name", NAMES)
def test_more_rows_add_to_the_points_and_the_fewest_have_two_of_each_class(name):
    few = cells(name, 20, 0.5, 3)
    assert few == [column[:20] for column in cells(name, 500, 0.5, 3)]
    assert min(few[-1].count("0"), few[-1].count("1")) >= 2


@pytest.mark.parametrize(
    "shape", [("star", 50, 0, 0), ("ring", 19, 0, 0), ("ring", 10**9, 0, 0), ("ring", 50, 2, 0)]
)
def test_a_shape_out_of_range_is_refused(shape):
    with pytest.raises(InputError):
        shape_table(*shape)

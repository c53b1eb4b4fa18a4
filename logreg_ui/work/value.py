"""The base of everything that is stored."""

from typing import Any, Self

from pydantic import BaseModel, ConfigDict, ValidationError

from logreg_core import InputError


class Value(BaseModel):
    """Immutable, and valid from birth."""

    model_config = ConfigDict(
        frozen=True, extra="forbid", allow_inf_nan=False, arbitrary_types_allowed=True
    )

    def but(self, **changes: Any) -> Self:
        """A copy with some fields changed, or an `InputError` naming the bound that was passed."""
        try:
            return type(self)(**{**dict(self), **changes})
        except ValidationError as error:
            bounds = error.errors()[0].get("ctx", {})
            if "gt" in bounds:
                raise InputError("not_above", limit=bounds["gt"]) from error
            if "ge" in bounds:
                raise InputError("below_least", limit=bounds["ge"]) from error
            if "le" in bounds:
                raise InputError("above_most", limit=bounds["le"]) from error
            raise InputError("invalid_value") from error

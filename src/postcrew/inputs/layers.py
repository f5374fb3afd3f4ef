"""Settings in layers: a user's file is laid over the shipped one, key by key."""

from typing import TypeVar

from pydantic import BaseModel, ConfigDict


class Section(BaseModel):
    """Every key has a default, because a user's file need hold only what it changes."""

    model_config = ConfigDict(extra="forbid", frozen=True)


Layer = TypeVar("Layer", bound=BaseModel)


def laid_over(below: Layer, above: Layer) -> Layer:
    changes = {key: getattr(above, key) for key in above.model_fields_set}
    for key, value in changes.items():
        if isinstance(value, BaseModel):
            changes[key] = laid_over(getattr(below, key), value)
    return below.model_copy(update=changes)

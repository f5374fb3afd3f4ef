from datetime import date
from decimal import Decimal
from pathlib import Path
from typing import Annotated

import pytest
from pydantic import Field

from postcrew.core.errors import InputError
from postcrew.toolbox.tools import tool


def test_keywords_that_vllm_refuses_stay_out_of_the_schema():
    @tool
    def file(tags: set[str], at: Path, by: Annotated[int, Field(multiple_of=5)], on: date) -> None:
        """File."""

    @tool
    def pay(amount: Decimal) -> None:
        """Pay."""

    assert "pattern" not in str(pay.schema)
    assert file.schema["properties"] == {
        "tags": {"type": "array", "items": {"type": "string"}},
        "at": {"type": "string"},
        "by": {"type": "integer"},
        "on": {"type": "string", "format": "date"},
    }
    with pytest.raises(InputError, match="multiple of 5"):
        file.validate({"tags": [], "at": "a", "by": 3, "on": "2026-12-25"})

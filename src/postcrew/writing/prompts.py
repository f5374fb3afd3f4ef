"""What `prompts.yaml` may hold."""

from typing import Annotated, Any

from pydantic import Field

from postcrew.inputs.layers import Section
from postcrew.inputs.templates import template
from postcrew.inputs.yaml_file import Phrases

_GIVEN = ("instruction", "task", "context", "research")
# `angle`, `rules` and `examples` are for templates that were written for the first release.
_CAPTION = (*_GIVEN, "note", "photo", "facts", "documents", "angle", "rules", "examples")
_LOOK_OVER = (
    "task",
    "note",
    "facts",
    "examples",
    "photo",
    "caption",
    "problems",
    "coworkers",
    "research",
)


class Sample(Section):
    """A made-up post, which shows the writer how little to add."""

    voice: str = ""
    photo: str = ""
    note: str = ""
    caption: str


class Prompts(Section):
    describe: str = ""
    brand: Annotated[str, template()] = ""
    brief: Annotated[
        str, template("task", "coworkers", "photo", "topics", "briefs", "research")
    ] = ""
    look_over: Annotated[str, template(*_LOOK_OVER)] = ""
    route: Annotated[str, template("feedback")] = ""
    photo_research: Annotated[str, template("instruction")] = ""
    choose: Annotated[str, template(*_GIVEN, "photos", "feedback", "pictured")] = ""
    caption_research: Annotated[str, template("photo", "instruction", "note")] = ""
    writer: Annotated[str, template("task", "facts", "habits", "rules")] = ""
    caption_rules: str = ""
    caption: Annotated[str, template(*_CAPTION)] = ""
    rewrite: Annotated[str, template("feedback", "instruction", "problems")] = ""
    alt: Annotated[str, template("photo", "note")] = ""
    added_task: Annotated[str, template(*_GIVEN, "photo", "note", "feedback")] = ""
    samples: list[Sample] = []
    lessons: dict[str, list[Sample]] = {}  # by language
    photo_briefs: Phrases = []
    cliches: Phrases = []
    candidates: int | None = Field(default=None, ge=1, le=8)
    # These have no job any longer, and are only accepted.
    labels: Any = None
    angles: Any = None
    styles: Any = None

"""One post's work: what the agents are given, and what they have made so far."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from postcrew.brand.calendar import Occasion
from postcrew.brand.photo_notes import PhotoNote
from postcrew.brand.profile import Brand
from postcrew.checks import Evidence
from postcrew.core.events import Emit
from postcrew.core.post import Location
from postcrew.core.text import shorten
from postcrew.crew.config import CrewConfig
from postcrew.experts.panel import Panel
from postcrew.inputs.templates import render
from postcrew.models.embedding import Embedder
from postcrew.models.interface import Message, Request, Schema, literal, object_schema
from postcrew.models.languages import language_name
from postcrew.models.model import Model
from postcrew.text.sentences import sentences
from postcrew.toolbox import Toolbox, ToolContext
from postcrew.toolbox.member import Member

CALLS_PER_DRAFT = 25
_BRIEF_CHARS = 1500


@dataclass(frozen=True)
class Choice:
    """A photo that may be picked."""

    source: str
    description: str
    score: float = 0
    note: PhotoNote = field(default_factory=PhotoNote)

    @property
    def shows(self) -> str:
        """What the owner says of it comes first, as the vision model may be wrong."""
        known = (self.note.product, self.note.place, self.note.note)
        return " ".join([*(f"{part.rstrip('.')}." for part in known if part), self.description])

    @property
    def subject(self) -> str:
        """The same in brief, for prompts that need no detail."""
        first = " ".join(sentences(self.description)[:1])
        return shorten(replace(self, description=first).shows, 200)


@dataclass
class Draft:
    photo: Choice
    why: str
    caption: str = ""
    alternatives: list[str] = field(default_factory=list)
    hashtags: list[str] = field(default_factory=list)
    alt: str = ""
    location: Location | None = None
    translation: tuple[str, str] | None = None  # its language and its text
    focus: str = ""  # what the manager asked the writer to point out


@dataclass(frozen=True)
class Feedback:
    text: str = ""
    new_photo: bool = False


@dataclass
class Shared:
    """Research that serves every post of a run."""

    gists: dict[str, str] = field(default_factory=dict)  # of each agent's first turn at its tools
    hashtags: list[str] = field(default_factory=list)  # those seen that are about the brand


@dataclass
class Job:
    config: CrewConfig
    model: Model
    embedder: Embedder
    toolbox: Toolbox
    context: ToolContext
    panel: Panel
    evidence: Evidence
    occasion: Occasion
    choices: list[Choice]
    seed: int
    angle: str = ""
    examples: Sequence[str] = ()  # the brand's own captions, best first
    recent: Sequence[str] = ()  # with their hashtags, newest first
    reserve: Callable[[Choice], bool] = lambda _: True  # false if another run has just taken it
    draft: Draft | None = None
    feedback: Feedback | None = None
    research: str = ""  # what the writer found, kept for its rewrites
    shared: Shared = field(default_factory=Shared)

    @property
    def brand(self) -> Brand:
        return self.evidence.brand

    @property
    def emit(self) -> Emit:
        return self.context.emit

    @property
    def made(self) -> Draft:
        assert self.draft is not None, "the photographer picks before anything else is done"
        return self.draft

    def member(self, agent: str) -> Member:
        member: Member = getattr(self.config.agents, agent)
        return member

    def render(self, template: str, **variables: Any) -> str:
        when = self.occasion
        holiday = next(iter(when.holidays), "")
        parts = [f"{when.day.day} {when.day:%B}", when.season, holiday and f"around {holiday}"]
        common = {
            "brand": self.brand,
            "brief": shorten(self.evidence.brief, _BRIEF_CHARS),
            "language": language_name(self.brand.language),
            "occasion": ", ".join(filter(None, parts)),
            "season": when.season or "",
            "holiday": holiday,
        }
        return render(template, **common | variables)

    def opening(self, agent: str, task: str, standing: str = "") -> list[Message]:
        """The agent's system prompt and `standing` orders, then the brand, then the task.

        That is the order in which they change, so a server's prompt cache covers the most.
        """
        return [
            {
                "role": "system",
                "content": f"{self.member(agent).system_prompt}\n{standing}".strip(),
            },
            {"role": "user", "content": f"{self.render(self.config.prompts.brand)}\n{task}"},
        ]

    def ask(
        self,
        agent: str,
        purpose: str,
        messages: list[Message],
        fields: dict[str, Schema],
        *,
        temperature: float = 0,
        avoid: Sequence[str] = (),
    ) -> dict[str, Any]:
        seed = (self.seed + self.model.calls) % 2**31
        schema = object_schema(**fields)
        request = Request(
            messages, schema, purpose, agent, 260, temperature, seed, avoid=tuple(avoid)
        )
        return self.model.ask(request)


# Saves the job's draft and shows it. True means that `job.feedback` now asks for a revision.
Checkpoint = Callable[[], bool]


def sentence(limit: int, *, start: str = "", commas: bool = True) -> Schema:
    """`start` and up to `limit` characters of one sentence. Without commas it stays short."""
    first = literal(f"{start} ".lstrip())
    barred = r'"#.!?\\\n' + ("" if commas else ",;:")
    return {"type": "string", "pattern": f"^{first}[^{barred}]{{3,{limit}}}[.!?]?$"}

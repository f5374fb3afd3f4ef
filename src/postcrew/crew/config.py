"""The agents, tasks and prompts of `crews/`, with a user's own laid over them key by key."""

import functools
import re
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any, Literal, TypeVar

from jinja2 import StrictUndefined, Template, TemplateError, meta
from jinja2.sandbox import SandboxedEnvironment
from pydantic import AfterValidator, BaseModel, ConfigDict, Field, model_validator

from postcrew.core.brand import Brand
from postcrew.core.errors import InputError
from postcrew.core.places import language_code
from postcrew.core.settings import Backend, shipped_folder
from postcrew.core.yaml_file import Phrases, load_yaml
from postcrew.crew.words import content_words
from postcrew.models.http import server_url
from postcrew.toolbox.loop import Limits
from postcrew.toolbox.tools import trim

_JINJA = SandboxedEnvironment(undefined=StrictUndefined, lstrip_blocks=True)
_EVERYWHERE = {"brand", "brief", "language", "occasion", "season", "holiday"}
_LONGEST_PROMPT = 20_000
RESEARCHER, PLACES, TRANSLATOR = "researcher", "places", "translator"


def _template(*variables: str, allowed: set[str] = _EVERYWHERE) -> AfterValidator:
    known = allowed | set(variables)

    def validate(source: str) -> str:
        try:
            unknown = meta.find_undeclared_variables(_JINJA.parse(source)) - known
        except TemplateError as error:
            raise ValueError(f"the template is broken: {error}") from error
        if unknown:
            names = ", ".join(sorted(known)) or "none"
            raise ValueError(f"there is no variable '{min(unknown)}'. This template has: {names}")
        return source

    return AfterValidator(validate)


def render(source: str, **variables: Any) -> str:
    """The filled-in template without blank lines. Values are never read as templates."""
    try:
        text = _compiled(source).render(**variables)
    except TemplateError as error:
        raise InputError(f"A template in --crews failed: {error}. Correct it.") from error
    lines = (line.strip() for line in trim(text, _LONGEST_PROMPT).splitlines())
    return "\n".join(filter(None, lines))


@functools.lru_cache(maxsize=256)
def _compiled(source: str) -> Template:
    return _JINJA.from_string(source)


class _Section(BaseModel):
    """Every key has a default, because a user's file need hold only what it changes."""

    model_config = ConfigDict(extra="forbid", frozen=True)


class Member(_Section):
    role: str = ""
    goal: str = ""
    backstory: str = ""
    tools: Phrases = []
    limits: Limits = Limits()

    @property
    def system_prompt(self) -> str:
        return f"{self.goal} {self.backstory}".strip()


class Agents(_Section):
    manager: Member = Member()
    photographer: Member = Member()
    social_media: Member = Member()


class Duty(_Section):
    description: Annotated[str, _template("photo", "caption", "problems")] = ""
    expected_output: str = ""
    starts: str = ""  # the first words of the manager's brief


class Tasks(_Section):
    pick: Duty = Duty()
    write: Duty = Duty()
    review: Duty = Duty()


class Example(_Section):
    brand: Brand = Brand()
    photo: str
    focus: str = ""
    brief: str = ""
    hook: str
    body: str
    benefit: str = ""
    news: str = ""
    invite: str


class Style(_Section):
    """One kind of voice: examples of it, and ways to start each line after the hook."""

    sounds: str
    examples: list[Example] = []
    starts: dict[Literal["body", "benefit", "invite"], list[str]] = {}


class Angle(_Section):
    says: Annotated[str, _template()] = ""
    starts: list[str] = []


_CAPTION = ("photo", "instruction", "angle", "rules", "examples", "research", "documents")


class Prompts(_Section):
    describe: str = ""
    brand: Annotated[str, _template()] = ""
    route: Annotated[str, _template("feedback")] = ""
    photo_research: Annotated[str, _template("instruction")] = ""
    choose: Annotated[str, _template("photos", "instruction", "feedback", "research")] = ""
    caption_research: Annotated[str, _template("photo", "instruction")] = ""
    caption_rules: str = ""
    caption: Annotated[str, _template(*_CAPTION)] = ""
    rewrite: Annotated[str, _template("feedback", "problems")] = ""
    labels: Annotated[str, _template("photo")] = ""
    angles: dict[str, Angle] = {}
    styles: dict[str, Style] = {}
    cliches: Phrases = []
    candidates: int = Field(default=3, ge=1, le=8)

    @property
    def example_words(self) -> str:
        examples = (example for style in self.styles.values() for example in style.examples)
        return _content(" ".join(f"{e.hook} {e.body} {e.benefit} {e.news}" for e in examples))


@functools.lru_cache(maxsize=8)  # every line of every try is held against them
def _content(text: str) -> str:
    return " ".join(content_words(text))


def _address(typed: str) -> str:
    try:
        return server_url(typed)
    except InputError as error:
        raise ValueError(str(error)) from error


def _own_name(name: str) -> str:
    taken = {*Agents.model_fields, *Experts.model_fields, "none"}
    if name in taken or not re.fullmatch(r"[a-z][a-z0-9]{0,20}(_[a-z0-9]{1,10}){0,2}", name):
        raise ValueError("give it a short, new name in lower case, such as wine_buyer")
    return name


class Talker(Member):
    memory: int = Field(default=4, ge=0, le=50, description="Exchanges kept a conversation.")


class ExpertSpec(Talker):
    enabled: bool | None = Field(default=None, description="Unset: on if it has a `url`.")
    url: Annotated[str, AfterValidator(_address)] = ""
    description: str = ""
    question: Annotated[str, _template("photo", "place")] = ""
    backend: Backend | None = None
    base_url: Annotated[str, AfterValidator(_address)] = ""
    model: str = ""
    pages: int = Field(default=2, ge=0, le=5)
    send_coordinates: bool = False
    language: Annotated[str, AfterValidator(language_code)] = ""
    keep: Phrases = Field(default=[], max_length=100)

    @model_validator(mode="before")
    @classmethod
    def _from_one_line(cls, value: Any) -> Any:
        """`places: true`, or `places: http://host:8102`."""
        if isinstance(value, str):
            return {"url": value} if re.search("[.:]", value) else {"enabled": value}
        return value


class Experts(_Section):
    researcher: ExpertSpec = ExpertSpec()
    places: ExpertSpec = ExpertSpec()
    translator: ExpertSpec = ExpertSpec()
    own: dict[Annotated[str, AfterValidator(_own_name)], ExpertSpec] = {}
    chat: Talker = Talker()

    @property
    def by_name(self) -> dict[str, ExpertSpec]:
        shipped = {RESEARCHER: self.researcher, PLACES: self.places, TRANSLATOR: self.translator}
        return shipped | self.own


class CrewConfig(_Section):
    agents: Agents
    tasks: Tasks
    prompts: Prompts
    experts: Experts

    @property
    def members(self) -> list[Member]:
        """All who may use tools on a post in this process."""
        local = (spec for spec in self.experts.by_name.values() if spec.enabled and not spec.url)
        return [*(member for _, member in self.agents), *local]


Section = TypeVar("Section", bound=_Section)


def load_crew(own: Path | None) -> CrewConfig:
    if own is not None and not (own.is_dir() and _yaml_files(own)):
        raise InputError(
            f"--crews: {own} is not a folder of YAML files. Start from a copy of crews/."
        )
    files = _yaml_files(own) if own else {}
    for name, file in files.items():
        if name not in CrewConfig.model_fields:
            known = ", ".join(f"{section}.yaml" for section in CrewConfig.model_fields)
            raise InputError(f"{file} would not be read. The crew's files are {known}.")
    return CrewConfig(
        agents=_layered("agents", Agents, files),
        tasks=_layered("tasks", Tasks, files),
        prompts=_layered("prompts", Prompts, files),
        experts=_layered("experts", Experts, files),
    )


def _yaml_files(folder: Path) -> dict[str, Path]:
    files = (file for file in sorted(folder.iterdir()) if not file.name.startswith("."))
    return {file.stem.lower(): file for file in files if file.suffix.lower() in (".yaml", ".yml")}


_read_once: Callable[..., Any] = functools.cache(load_yaml)  # not again for each brand of a batch


def _layered(name: str, kind: type[Section], own: dict[str, Path]) -> Section:
    shipped: Section = _read_once(shipped_folder("crews") / f"{name}.yaml", kind)
    return _over(shipped, load_yaml(own[name], kind)) if name in own else shipped


Layer = TypeVar("Layer", bound=BaseModel)


def _over(below: Layer, above: Layer) -> Layer:
    changes = {key: getattr(above, key) for key in above.model_fields_set}
    for key, value in changes.items():
        if isinstance(value, BaseModel):
            changes[key] = _over(getattr(below, key), value)
    return below.model_copy(update=changes)

"""The agents, tasks and prompts of `crews/`, with a user's own laid over them key by key."""

import functools
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any, Literal, TypeVar

from pydantic import Field

from postcrew.brand.profile import Brand
from postcrew.core.errors import InputError
from postcrew.core.settings import shipped_folder
from postcrew.crew.words import content_words
from postcrew.experts.spec import Experts
from postcrew.inputs.layers import Section, laid_over
from postcrew.inputs.templates import template
from postcrew.inputs.yaml_file import Phrases, load_yaml
from postcrew.toolbox.member import Member


class Agents(Section):
    manager: Member = Member()
    photographer: Member = Member()
    social_media: Member = Member()


class Duty(Section):
    description: Annotated[str, template("photo", "caption", "problems")] = ""
    expected_output: str = ""
    starts: str = ""  # the first words of the manager's brief


class Tasks(Section):
    pick: Duty = Duty()
    write: Duty = Duty()
    review: Duty = Duty()


class Example(Section):
    brand: Brand = Brand()
    photo: str
    focus: str = ""
    brief: str = ""
    hook: str
    body: str
    benefit: str = ""
    news: str = ""
    invite: str


class Style(Section):
    """One kind of voice: examples of it, and ways to start each line after the hook."""

    sounds: str
    examples: list[Example] = []
    starts: dict[Literal["body", "benefit", "invite"], list[str]] = {}


class Angle(Section):
    says: Annotated[str, template()] = ""
    starts: list[str] = []


_CAPTION = ("photo", "instruction", "angle", "rules", "examples", "research", "documents")


class Prompts(Section):
    describe: str = ""
    brand: Annotated[str, template()] = ""
    route: Annotated[str, template("feedback")] = ""
    photo_research: Annotated[str, template("instruction")] = ""
    choose: Annotated[str, template("photos", "instruction", "feedback", "research")] = ""
    caption_research: Annotated[str, template("photo", "instruction")] = ""
    caption_rules: str = ""
    caption: Annotated[str, template(*_CAPTION)] = ""
    rewrite: Annotated[str, template("feedback", "problems")] = ""
    labels: Annotated[str, template("photo")] = ""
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


class CrewConfig(Section):
    agents: Agents
    tasks: Tasks
    prompts: Prompts
    experts: Experts

    @property
    def members(self) -> list[Member]:
        """All who may use tools on a post in this process."""
        local = (spec for spec in self.experts.by_name.values() if spec.enabled and not spec.url)
        return [*(member for _, member in self.agents), *local]


Kind = TypeVar("Kind", bound=Section)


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


def _layered(name: str, kind: type[Kind], own: dict[str, Path]) -> Kind:
    shipped: Kind = _read_once(shipped_folder("crews") / f"{name}.yaml", kind)
    return laid_over(shipped, load_yaml(own[name], kind)) if name in own else shipped

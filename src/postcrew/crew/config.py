"""The agents, tasks and prompts of `crews/`, with a user's own laid over them key by key."""

import functools
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Literal, TypeVar

from pydantic import BaseModel, RootModel

from postcrew.core.errors import InputError
from postcrew.core.settings import shipped_folder
from postcrew.crew.first_release import own_changes, retired_keys
from postcrew.experts.spec import Experts
from postcrew.inputs.layers import Section, laid_over
from postcrew.inputs.templates import template
from postcrew.inputs.yaml_file import Phrases, key_form, load_yaml
from postcrew.toolbox.member import MANAGER, WRITER, Member
from postcrew.writing.prompts import Prompts

PICK, WRITE, REVIEW = "pick", "write", "review"
_FILES = ("agents", "tasks", "prompts", "experts")
_MOST_NAMES = 30


class Duty(Section):
    """One task."""

    description: Annotated[str, template("photo", "note", "caption", "problems")] = ""
    expected_output: str = ""
    agent: str = ""  # with none, the manager chooses
    context: Phrases = []
    output: Literal["text", "caption"] = "text"
    starts: str = ""  # has no job any longer, and is only accepted


class Agents(RootModel[dict[str, Member | None]]):
    pass


class Tasks(RootModel[dict[str, Duty | None]]):
    pass


@dataclass(frozen=True)
class CrewConfig:
    agents: dict[str, Member]
    tasks: dict[str, Duty]  # in the order in which they run
    prompts: Prompts
    experts: Experts
    has_own_review: bool
    notices: list[str]  # about the user's files

    def agent_for(self, task: str) -> str:
        """Who does a task, unless the manager chooses."""
        return self.tasks[task].agent or WRITER

    def persona(self, agent: str) -> str:
        member = self.agents[agent]
        return member.system_prompt or f"You are the {member.role or agent}."

    @property
    def coworkers(self) -> list[str]:
        return [name for name in self.agents if name != MANAGER]

    @property
    def members(self) -> list[Member]:
        """All who may use tools on a post in this process."""
        local = (spec for spec in self.experts.by_name.values() if spec.enabled and not spec.url)
        return [*self.agents.values(), *local]


File = TypeVar("File", bound=BaseModel)
Part = TypeVar("Part", bound=Section)
_read_once: Callable[..., Any] = functools.cache(load_yaml)  # not again for each brand of a batch


def load_crew(folder: Path | None) -> CrewConfig:
    files = _own_files(folder) if folder else {}

    def read(name: str, kind: type[File]) -> tuple[File, File]:
        shipped = _read_once(shipped_folder("crews") / f"{name}.yaml", kind)
        return shipped, load_yaml(files[name], kind) if name in files else kind.model_validate({})

    (agents, own_agents), (tasks, own_tasks) = read("agents", Agents), read("tasks", Tasks)
    (prompts, own_prompts), experts = read("prompts", Prompts), laid_over(*read("experts", Experts))
    members = _merged(agents.root, own_agents.root, files.get("agents"))
    duties = _merged(tasks.root, own_tasks.root, files.get("tasks"))
    for name, spec in experts.by_name.items():
        if name in members and (spec.enabled or spec.url):
            raise InputError(
                f"{files['agents']}: an enabled expert is called '{name}'. Rename one."
            )
    order = _in_order(duties, [_known(name, duties) for name in own_tasks.root])
    duties = _resolved({name: duties[name] for name in order}, members, files.get("tasks"))
    own = [own_prompts, *filter(None, own_tasks.root.values())]
    notices = _notices(own, members.keys() - agents.root.keys(), duties)
    prompts = laid_over(prompts, own_changes(own_prompts))
    return CrewConfig(
        members, duties, prompts, experts, duties[REVIEW] != tasks.root[REVIEW], notices
    )


def _own_files(folder: Path) -> dict[str, Path]:
    found = sorted(folder.iterdir()) if folder.is_dir() else []
    visible = (file for file in found if not file.name.startswith("."))
    files = {f.stem.lower(): f for f in visible if f.suffix.lower() in (".yaml", ".yml")}
    if not files:
        raise InputError(
            f"--crews: {folder} is not a folder of YAML files. Start from a copy of crews/."
        )
    for name, file in files.items():
        if name not in _FILES:
            known = ", ".join(f"{each}.yaml" for each in _FILES)
            raise InputError(f"{file} would not be read. The crew's files are {known}.")
    return files


def _known(typed: str, names: Mapping[str, object]) -> str:
    """`Social Media` is social_media."""
    return next((name for name in names if key_form(name) == key_form(typed)), typed)


def _merged(
    shipped: Mapping[str, Part | None], own: Mapping[str, Part | None], file: Path | None
) -> dict[str, Part]:
    if len(own) > _MOST_NAMES:
        raise InputError(f"{file} has over {_MOST_NAMES} entries. Remove some.")
    merged = {name: part for name, part in shipped.items() if part}
    for typed, part in own.items():
        if part:
            name = _known(typed, merged)
            merged[name] = laid_over(merged[name], own_changes(part)) if name in merged else part
    return merged


def _in_order(duties: Mapping[str, Duty], listed: list[str]) -> list[str]:
    """Added tasks follow `write`, unless the file lists them above it and they need no caption."""
    added = [name for name in duties if name not in (PICK, WRITE, REVIEW)]
    order: list[str] = []
    for shipped in (PICK, WRITE):
        above = listed[: listed.index(shipped)] if shipped in listed else []
        for name in added:
            needs = {_known(earlier, duties) for earlier in duties[name].context}
            is_ready = duties[name].output == "text" and needs <= set(order)
            if name in above and name not in order and is_ready:
                order.append(name)
        order.append(shipped)
    return [*order, *(name for name in added if name not in order), REVIEW]


def _resolved(
    duties: Mapping[str, Duty], members: Mapping[str, Member], file: Path | None
) -> dict[str, Duty]:
    """With each name that a task gives checked, and spelt as its owner spells it."""
    done: dict[str, Duty] = {}
    for name, duty in duties.items():
        agent = _known(duty.agent, members)
        context = [_known(earlier, duties) for earlier in duty.context]
        able = [each for each in members if (each == MANAGER) == (name == REVIEW)]
        if agent and agent not in able:
            raise InputError(
                f"{file}: {name}.agent: '{agent}' can't take this task. Name one of "
                f"{', '.join(able)}{'' if name == REVIEW else ', or add it to agents.yaml'}."
            )
        if later := [earlier for earlier in context if earlier not in done]:
            raise InputError(
                f"{file}: {name}.context: '{later[0]}' is no earlier task. List it above {name}. "
                f"The earlier ones are: {', '.join(done) or 'none'}."
            )
        if not duty.description.strip():
            raise InputError(f"{file}: {name} has no description. Say what is to be done.")
        done[name] = duty.model_copy(update={"agent": agent, "context": context})
    return done


def _notices(own: list[Section], added: set[str], duties: Mapping[str, Duty]) -> list[str]:
    notices = []
    if retired := sorted({key for part in own for key in retired_keys(part)}):
        notices.append(
            f"--crews: {', '.join(retired)} no longer {'has' if len(retired) == 1 else 'have'} a "
            "job, since captions are written whole in your own voice. You can delete that."
        )
    given = {duty.agent for duty in duties.values()}
    if "" not in given and (idle := sorted(added - given)):
        notices.append(f"--crews: no task is for {', '.join(idle)}. Add one in tasks.yaml.")
    return notices

"""An agent's turn at its tools, and the gist of it that goes into its next prompt."""

import re

from postcrew.core.text import shorten
from postcrew.crew.job import Job
from postcrew.toolbox.loop import Step, work
from postcrew.toolbox.prompts import NO_NEED, menu

_SOURCE = re.compile(r"(?m)^\[\d+\] | \(\S+\)(?=: )")  # a result's number and host


def use_tools(job: Job, agent: str, task: str) -> str:
    """Let the agent look things up as it sees fit. Returns all that it has found for this post."""
    member, material = job.config.agents[agent], job.material
    named = [] if job.context.settings.mode == "llm" else map(job.toolbox.get, member.tools)
    tools = [tool for tool in named if tool.usable(job.context)]
    messages = material.opening(job.persona(agent), task, menu(tools, NO_NEED))
    owed = [] if agent in job.researched else member.limits.must_try  # once a run will do
    limits = member.limits.model_copy(update={"must_try": owed})
    steps = work(
        material.model, messages, tools, job.context, agent=agent, limits=limits, opener="Tool?"
    )
    job.researched.add(agent)
    # Passages of the brand's documents reach the writer as citations instead.
    found = (step for step in steps if step.ok and step.tool != "brand_documents")
    room = material.profile.background_bytes
    gists = (_gist(step, room, routine=step.tool in owed) for step in found)
    job.found[agent] = " ".join(dict.fromkeys([job.found.get(agent, ""), *gists])).strip()
    return job.found[agent]


def _gist(step: Step, room: int, *, routine: bool) -> str:
    """A search that every run makes, whether the post needs it or not, gets less room."""
    if routine:
        return shorten(_SOURCE.sub("", step.observation), room // 3)
    return shorten(step.observation, room)

"""An agent's turn at its tools, and the gist of it that goes into its next prompt."""

import re

from postcrew.core.text import shorten
from postcrew.crew.job import Job
from postcrew.toolbox.loop import Step, work
from postcrew.toolbox.prompts import NO_NEED, menu

_CHOSEN_CHARS = 200
_ROUTINE_CHARS = 90  # of a search that every run makes, whether the post needs it or not
_SOURCE = re.compile(r"^\[\d+\] | \(\S+\)(?=: )")  # a result's number and host


def use_tools(job: Job, agent: str, task: str) -> str:
    """Let the agent look things up as it sees fit. Returns the gist of what it found."""
    member = job.member(agent)
    tools = [tool for name in member.tools if (tool := job.toolbox.get(name)).usable(job.context)]
    messages = job.opening(agent, task, menu(tools, NO_NEED))
    owed = [] if agent in job.shared.gists else member.limits.must_try  # once a run will do
    limits = member.limits.model_copy(update={"must_try": owed})
    steps = work(
        job.model, messages, tools, job.context, agent=agent, limits=limits, opener="Tool?"
    )
    # Passages of the brand's documents reach the writer as citations instead.
    found = (step for step in steps if step.ok and step.tool != "brand_documents")
    gist = " ".join(_gist(step, routine=step.tool in owed) for step in found)
    job.shared.gists.setdefault(agent, gist)
    return gist


def _gist(step: Step, *, routine: bool) -> str:
    if routine:
        return shorten(_SOURCE.sub("", step.observation.partition("\n")[0]), _ROUTINE_CHARS)
    return shorten(step.observation, _CHOSEN_CHARS)

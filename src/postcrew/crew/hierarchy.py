"""The hierarchical crew: CrewAI gives the manager every task, and carries its delegations."""

from collections.abc import Iterator
from dataclasses import replace

from postcrew.crew.adapters import (  # first: it quiets CrewAI
    Approval,
    Coworker,
    Mind,
    PrivateCrew,
    Turn,
)

# isort: split
from crewai import Process, Task
from crewai.core.providers.human_input import set_provider

from postcrew.core.events import Delegation
from postcrew.crew.caller_thread import CallerThread
from postcrew.crew.config import REVIEW
from postcrew.crew.job import Checkpoint, Job, Order
from postcrew.crew.tasks import carry_out, orders, tasks_to_do
from postcrew.toolbox.member import MANAGER

_STOPPED: Turn = "Stopped."
_MOST_STEPS = 1000  # CrewAI's own limit must not bite: the profile's budgets end a task


def run_crew(job: Job, checkpoint: Checkpoint) -> None:
    """A crew keeps state, so each post gets its own."""
    caller = CallerThread()
    in_hand: dict[str, Iterator[Order]] = {}
    given: list[Order] = []

    def manage(task: Task) -> Turn:
        name = task.name or ""
        order = next(in_hand.setdefault(name, orders(job, name)), None)
        if order is None:
            del in_hand[name]
            return job.results.get(name, "")
        given.append(order)
        job.emit(Delegation(agent=MANAGER, coworker=order.agent, instruction=order.instruction))
        return order.agent, order.instruction

    def agent(name: str) -> Coworker:
        def work(task: Task) -> Turn:
            return carry_out(job, replace(given[-1], agent=name, instruction=task.description))

        def think(task: Task) -> Turn:
            return caller.call(lambda: (manage if name == MANAGER else work)(task), _STOPPED)

        member = job.config.agents.get(name) or job.panel.specs[name]
        profile = job.material.profile
        return Coworker(
            name=name,
            role=member.role or name,
            goal=member.goal or name,
            backstory=member.backstory,
            llm=Mind(model=job.material.model.name, think=think, context_tokens=profile.context),
            max_iter=_MOST_STEPS,
            max_retry_limit=0,
        )

    def feedback() -> str | None:
        return job.material.wish if checkpoint() else None

    def task(name: str) -> Task:
        """With no agent of its own, so that the manager may turn to any coworker."""
        duty = job.config.tasks[name]
        return Task(
            name=name,
            description=duty.description,
            expected_output=duty.expected_output,
            human_input=name == REVIEW,
        )

    def kickoff() -> None:
        crew = PrivateCrew(
            agents=[agent(name) for name in (*job.config.coworkers, *job.panel.specs)],
            tasks=[task(name) for name in tasks_to_do(job)],
            process=Process.hierarchical,
            manager_agent=agent(MANAGER),
            cache=False,  # the same instruction twice is two pieces of work
            tracing=False,
        )
        set_provider(Approval(lambda: caller.call(feedback, None)))  # for this thread only
        crew.kickoff()

    caller.run(kickoff)

"""The hierarchical crew: the manager is given every task, and delegates it."""

from collections.abc import Callable, Iterator
from typing import Any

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

from postcrew.core.events import Delegation, Result
from postcrew.crew import consult, manager
from postcrew.crew.caller_thread import CallerThread
from postcrew.crew.job import Checkpoint, Job
from postcrew.crew.photographer import choose_photo
from postcrew.crew.ranking import problems_in
from postcrew.crew.writer import write_post
from postcrew.toolbox.member import MANAGER, PHOTOGRAPHER, WRITER

_STOPPED: Turn = "Stopped."
_SKILLS: dict[str, Callable[[Job, str], None]] = {PHOTOGRAPHER: choose_photo, WRITER: write_post}


def run_crew(job: Job, checkpoint: Checkpoint) -> None:
    """A crew keeps state, so each post gets its own. A job with a draft starts at the review."""
    caller = CallerThread()
    in_hand: dict[str | None, Iterator[tuple[str, str]]] = {}

    def manage(task: Task) -> Turn:
        if task.name not in in_hand:
            in_hand[task.name] = _delegations(job, task.name)
        if (turn := next(in_hand[task.name], None)) is None:
            del in_hand[task.name]
            return job.made.caption or job.made.why
        job.emit(Delegation(agent=MANAGER, coworker=turn[0], instruction=turn[1]))
        return turn

    def agent(name: str) -> Coworker:
        def work(task: Task) -> Turn:
            if name in _SKILLS:
                _SKILLS[name](job, task.description)
            else:
                consult.ask_expert(job, name, task.description)
            return job.made.caption or job.made.why

        def think(task: Task) -> Turn:
            return caller.call(lambda: (manage if name == MANAGER else work)(task), _STOPPED)

        member = job.panel.specs.get(name) or job.member(name)
        return Coworker(
            name=name,
            role=member.role or name,
            goal=member.goal or name,
            backstory=member.backstory,
            llm=Mind(model=job.model.name, think=think),
            max_retry_limit=0,
        )

    def feedback() -> str | None:
        return (job.feedback and job.feedback.text) or "" if checkpoint() else None

    def kickoff() -> None:
        photographer = agent(PHOTOGRAPHER)
        # A task with no agent of its own lets the manager delegate to any coworker.
        first = [task("pick", agent=photographer), task("write")]
        crew = PrivateCrew(
            agents=[photographer, *map(agent, (WRITER, *job.panel.specs))],
            tasks=[*([] if job.draft else first), task("review", human_input=True)],
            process=Process.hierarchical,
            manager_agent=agent(MANAGER),
            cache=False,  # the same instruction twice is two pieces of work
            tracing=False,
        )
        set_provider(Approval(lambda: caller.call(feedback, None)))  # for this thread only
        crew.kickoff()

    def task(name: str, **details: Any) -> Task:
        duty = getattr(job.config.tasks, name)
        return Task(
            name=name, description=duty.description, expected_output=duty.expected_output, **details
        )

    caller.run(kickoff)


def _delegations(job: Job, task: str | None) -> Iterator[tuple[str, str]]:
    """The manager's delegations for one task. Each is carried out before the next is decided."""
    if task == "pick":
        yield PHOTOGRAPHER, manager.brief(job, job.config.tasks.pick, PHOTOGRAPHER)
    elif task == "write":
        yield from _writing(job)
    else:
        yield from _reviewing(job)
        yield from consult.after_writing(job)


def _writing(job: Job) -> Iterator[tuple[str, str]]:
    yield from consult.before_writing(job)
    yield WRITER, manager.brief(job, job.config.tasks.write, WRITER)


def _reviewing(job: Job) -> Iterator[tuple[str, str]]:
    if job.feedback is None:
        if manager.look_over(job):
            job.emit(Result(agent=MANAGER, message="The post is ready for you."))
        else:
            yield WRITER, " ".join(problems_in(job, job.made.caption)) or "Keep to the photo."
    elif manager.route(job) == PHOTOGRAPHER:
        yield PHOTOGRAPHER, job.feedback.text or "Find another photo."
        yield from _writing(job)
    else:
        yield WRITER, job.feedback.text or "Write it afresh."

"""The three ways to make a post. They share the photographer's and the writer's skills."""

from collections.abc import Iterable

from postcrew.core.events import Delegation
from postcrew.crew import consult, manager
from postcrew.crew.job import Checkpoint, Job
from postcrew.crew.photographer import choose_photo
from postcrew.crew.writer import write_post
from postcrew.toolbox.member import PHOTOGRAPHER, WRITER


def make_post(job: Job, checkpoint: Checkpoint) -> None:
    """Draft, or revise, until `checkpoint` asks for no more."""
    if job.context.settings.mode == "crew":
        from postcrew.crew.hierarchy import run_crew  # CrewAI takes seconds to import

        run_crew(job, checkpoint)
        return
    while True:
        if job.draft is None or manager.route(job) == PHOTOGRAPHER:
            choose_photo(job)
            _consult(job, consult.before_writing(job))
        write_post(job)
        _consult(job, consult.after_writing(job))
        if not checkpoint():
            return


def _consult(job: Job, questions: Iterable[tuple[str, str]]) -> None:
    for expert, question in questions:
        job.emit(Delegation(agent=WRITER, coworker=expert, instruction=question))
        consult.ask_expert(job, expert, question)

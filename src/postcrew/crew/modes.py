"""The three ways to run the task list: by a manager in CrewAI, or straight through."""

from postcrew.core.events import Delegation
from postcrew.crew import consult
from postcrew.crew.job import Checkpoint, Job
from postcrew.crew.tasks import carry_out, orders, tasks_to_do
from postcrew.toolbox.member import WRITER


def make_post(job: Job, checkpoint: Checkpoint) -> None:
    """Draft, or revise, until `checkpoint` asks for no more."""
    if job.is_managed:
        from postcrew.crew.hierarchy import run_crew  # CrewAI takes seconds to import

        run_crew(job, checkpoint)
        return
    while True:
        for order in (order for task in tasks_to_do(job) for order in orders(job, task)):
            if order.task == consult.TASK:
                job.emit(
                    Delegation(agent=WRITER, coworker=order.agent, instruction=order.instruction)
                )
            carry_out(job, order)
        if not checkpoint():
            return

"""What the crew needs of CrewAI, private parts included. An upgrade that moves one fails here."""

import inspect

from postcrew.crew import adapters

# isort: split
from crewai import Agent, Crew, Process
from crewai.core.providers.human_input import ExecutorContext

from saved_posts import posts
from shoot import events


def test_the_private_hooks_are_where_the_adapters_expect_them():
    assert "_task_output_handler" in Crew.__private_attributes__
    assert {"_invoke_loop", "_format_feedback_message"} <= set(dir(ExecutorContext))
    assert list(inspect.signature(Agent.get_delegation_tools).parameters) == ["self", "agents"]


def test_crewai_carries_every_delegation(job, out, monkeypatch):
    crews, carried = [], []
    kickoff, execute = Crew.kickoff, Agent.execute_task

    def spy_on_kickoff(crew, *arguments, **options):
        crews.append(crew)
        return kickoff(crew, *arguments, **options)

    def spy_on_task(agent, task, *arguments, **options):
        carried.append((agent.name, task.description))
        return execute(agent, task, *arguments, **options)

    monkeypatch.setattr(Crew, "kickoff", spy_on_kickoff)
    monkeypatch.setattr(Agent, "execute_task", spy_on_task)
    assert job(typed="f\nwarmer\na\n").status == 0

    [crew] = crews
    assert crew.process == Process.hierarchical and crew.manager_agent.name == "manager"
    delegated = [(event["coworker"], event["instruction"]) for event in events(out, "delegation")]
    assert len(delegated) == 3
    assert [each for each in carried if each[0] != "manager"] == delegated


def test_no_post_is_made_if_crewai_drops_the_delegations(job, out, monkeypatch):
    monkeypatch.setattr(adapters._Delegate, "_run", lambda self, instruction: "Done.")
    try:
        status = job("--no-review").status
    except AssertionError:
        status = 1
    assert status == 1 and not posts(out)

"""An agent or an expert, as the crew's files describe it."""

from postcrew.inputs.layers import Section
from postcrew.inputs.yaml_file import Phrases
from postcrew.toolbox.loop import Limits

MANAGER, PHOTOGRAPHER, WRITER = "manager", "photographer", "social_media"


class Member(Section):
    role: str = ""
    goal: str = ""
    backstory: str = ""
    tools: Phrases = []
    limits: Limits = Limits()

    @property
    def system_prompt(self) -> str:
        return f"{self.goal} {self.backstory}".strip()

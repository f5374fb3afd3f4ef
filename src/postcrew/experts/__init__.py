"""The experts: what each does, how one is reached, and how one is served over A2A."""

from postcrew.core.quiet import quiet_a2a

quiet_a2a()  # before any module here imports the SDK

"""The brand: its profile, notes, rules, voice and calendar."""

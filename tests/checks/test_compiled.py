import os
import pickle

import pytest
import regex

from postcrew.checks.compiled import compiled
from postcrew.core.settings import cache_folder

SOURCE = r"(?:(?P<n>\d+) ?)+\p{Sc}off"


def found():
    return compiled(SOURCE, regex.IGNORECASE).search("1 20 €OFF").capturesdict()


def test_a_kept_pattern_matches_alike_and_is_not_compiled_again(monkeypatch):
    assert found() == {"n": ["1", "20"]}
    monkeypatch.setattr(regex, "compile", None)
    assert found() == {"n": ["1", "20"]}


class Remover:
    def __init__(self, file):
        self.file = file

    def __reduce__(self):
        return os.remove, (str(self.file),)


@pytest.mark.parametrize("damage", ["cut", "another pattern", "code"])
def test_a_damaged_file_is_replaced(damage, tmp_path):
    found()
    [file] = cache_folder("patterns").iterdir()
    whole, bystander = file.read_bytes(), tmp_path / "bystander"
    bystander.touch()
    other = regex.compile("x") if damage == "another pattern" else Remover(bystander)
    file.write_bytes(whole[:50] if damage == "cut" else pickle.dumps(other))
    assert found() == {"n": ["1", "20"]}
    assert bystander.exists() and pickle.loads(file.read_bytes()).pattern == SOURCE


def test_a_cache_that_cannot_be_written_does_no_harm(monkeypatch, tmp_path):
    (tmp_path / "file").touch()
    monkeypatch.setenv("POSTCREW_CACHE", str(tmp_path / "file"))
    assert found() == {"n": ["1", "20"]}

"""How the embedded model's replies are filled in, and its prompts kept between runs."""

import json
import os
import re

import jsonschema
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from postcrew.models.embedded import prefixes
from postcrew.models.embedded.form import fill
from postcrew.models.interface import Request, object_schema, one_of, text
from postcrew.toolbox import tool
from postcrew.toolbox.prompts import choice_schema


def filled(schema, *words):
    """The reply, and what stood typed before each blank. Each word must fit its grammar."""
    left, typed = list(words), []

    def write(blank):
        typed.append(blank.typed)
        said = left.pop(0)
        if expression := re.fullmatch(r"start: /(.*)/", blank.grammar):
            assert re.fullmatch(expression[1], said), blank
        return said.split(blank.stop)[0] if blank.stop else said

    reply = json.loads(fill(schema, write))
    jsonschema.validate(reply, schema)
    assert not left
    return reply, typed


def test_keys_and_a_lone_choice_are_typed_by_code():
    schema = object_schema(photo=one_of("A"), why=text(40), note=text(20))
    reply, typed = filled(schema, 'Try one.",', 'a \\"fine\\" a/b"}')
    assert reply == {"photo": "A", "why": "Try one.", "note": 'a "fine" a/b'}
    assert typed[0] == '{"photo": "A", "why": "'


@tool
def weigh(thing: str, grams: int) -> str:
    """Weigh a thing."""
    return thing


def test_a_tool_is_named_and_then_held_to_its_own_arguments():
    reply, typed = filled(choice_schema([weigh]), 'weigh",', 'flour",', " 500}")
    assert reply == {"tool": "weigh", "arguments": {"thing": "flour", "grams": 500}}
    assert typed[-1].endswith('"grams":')
    assert filled(choice_schema([weigh]), 'none"}')[0] == {"tool": "none"}


def test_an_object_with_optional_fields_is_left_to_the_model_whole():
    schema = object_schema(a=text(5), b=text(5)) | {"required": ["a"]}
    assert filled(schema, '{"a": "x"}') == ({"a": "x"}, [""])


@given(st.text(st.characters(categories=["L", "P", "S", "Zs"]), min_size=1, max_size=12))
def test_any_lone_choice_makes_valid_json(choice):
    assume(not {'"', "\\"} & set(choice))  # one with these is left to the server's own grammar
    assert filled(object_schema(topic=one_of(choice)))[0] == {"topic": choice}


class Slot:
    def __init__(self, folder):
        self.folder, self.holds = folder, ""

    def __call__(self, action, name):
        if action == "save":
            (self.folder / name).write_text(self.holds)
        else:
            self.holds = (self.folder / name).read_text()

    def read(self, question, purpose="pick", model="small"):
        """What a new run found in the slot when it came to this question."""
        self.holds = ""
        kept = prefixes.Prefixes(self.folder, model, self)
        messages = [{"role": "system", "content": "Help."}, {"role": "user", "content": question}]
        kept.restore(Request(messages, {}, purpose))
        found, self.holds = self.holds, question
        kept.save()
        return found


@pytest.fixture
def slot(tmp_path):
    return Slot(tmp_path)


def test_a_prompt_starts_from_its_own_state_or_the_newest_of_its_kind(slot):
    assert [slot.read(brand) for brand in ("bakery", "florist", "bakery")] == ["", *["bakery"] * 2]
    assert slot.read("bakery", purpose="caption") == slot.read("bakery", model="large") == ""


def test_the_oldest_states_make_room(slot, monkeypatch):
    monkeypatch.setattr(prefixes, "_MOST_BYTES", 10)
    for brand in ("first", "other", "third"):
        for file in slot.folder.iterdir():
            os.utime(file, (0, file.stat().st_mtime - 10))
        slot.read(brand)
    assert {file.read_text() for file in slot.folder.iterdir()} == {"other", "third"}


def test_free_text_may_hold_only_the_emoji_that_are_named():
    grammars = []
    schema = {"type": "object", "properties": {"a": {"type": "string"}}, "required": ["a"]}
    fill(schema, lambda blank: grammars.append(blank.grammar) or '"}', {"🌿"})
    allowed = re.compile(grammars[0].removeprefix("start: /").removesuffix("/"))
    assert allowed.fullmatch('Olá 🌿 ✨ 빵"}')
    assert not allowed.fullmatch('Olá 🏀"}')

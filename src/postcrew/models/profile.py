"""What a run may spend, by the size of its text model. Every profile takes the same path."""

import re
from dataclasses import dataclass, replace

from postcrew.core.settings import ProfileChoice

_SMALL_BELOW = 4e9  # parameters
_SIZE = re.compile(r"(?<![a-z\d.])e?(\d+(?:\.\d+)?) ?([mb])(?![a-z])", re.IGNORECASE)


@dataclass(frozen=True)
class Traits:
    """What is known of a model. None means that its server does not say."""

    parameters: float | None = None
    context: int | None = None  # in tokens, where the server has a limit
    sees: bool = False


@dataclass(frozen=True)
class Profile:
    name: str
    context: int  # in tokens; asked of the servers that let a client choose
    reply_tokens: int
    picture_side: int  # in pixels
    description_length: int  # in characters, as the vision model writes it
    looks: int  # tries at describing a photo, while the description is only a few words
    notes: int  # the most notes in one post, where there are more notes than posts
    photos: int  # how many photos the photographer chooses among
    photos_in_a_run: int  # how many photos a run may look at, with its second choices
    examples: int  # how many of the account's captions the writer sees
    example_bytes: int  # the size of all the examples together
    lessons: int  # made-up posts that show how to read a note
    background_bytes: int  # of each of the facts, documents, research and coworkers' results
    description_bytes: int  # of the photo's description, where the writer has a note to go by
    description_sentences: int  # the most that the photographer and the writer are given
    tries: int  # the most tries at one caption
    spare_words: int  # words that a caption may add to what it was given, and still rank first
    own_hashtags: int  # how many hashtags the model may make up
    rewords_alt: bool  # whether the writer rewords an English description for the alt text
    manager_turns: int  # how often the manager may send a post back
    narrow_manager: bool  # whether code cuts the manager's choices down to the sound ones


# On a laptop's processor a small model reads 20 tokens a second, so every budget is a wait.
SMALL = Profile(
    name="small",
    context=4096,
    reply_tokens=320,
    picture_side=512,
    description_length=160,  # room for the one sentence that is used
    looks=2,
    notes=3,
    photos=4,
    photos_in_a_run=5,
    examples=8,
    example_bytes=1100,
    lessons=2,
    background_bytes=300,
    description_bytes=0,  # A small model would retell the vision model's guesses as facts.
    description_sentences=1,  # the subject comes first, and the details are more often wrong
    tries=5,
    spare_words=3,
    own_hashtags=0,
    rewords_alt=False,  # Without seeing the photo, it would only add guesses of its own.
    manager_turns=1,
    narrow_manager=True,
)
LARGE = Profile(
    name="large",
    context=16384,
    reply_tokens=1500,
    picture_side=1280,
    description_length=1000,
    looks=1,
    notes=5,
    photos=8,
    photos_in_a_run=256,
    examples=16,
    example_bytes=9000,
    lessons=0,
    background_bytes=3000,
    description_bytes=1000,
    description_sentences=12,
    tries=2,
    spare_words=60,
    own_hashtags=5,
    rewords_alt=True,
    manager_turns=2,
    narrow_manager=False,
)


def choose_profile(choice: ProfileChoice, traits: Traits) -> Profile:
    is_small = traits.parameters is not None and traits.parameters < _SMALL_BELOW
    if choice == "small" or (choice == "auto" and is_small):
        return SMALL
    if traits.context is None or traits.context >= LARGE.context:
        return LARGE
    share = traits.context / LARGE.context  # the server was started with less room
    return replace(
        LARGE,
        context=traits.context,
        reply_tokens=max(SMALL.reply_tokens, int(share * LARGE.reply_tokens)),
        picture_side=max(SMALL.picture_side, int(share**0.5 * LARGE.picture_side)),
        example_bytes=int(share * LARGE.example_bytes),
        background_bytes=int(share * LARGE.background_bytes),
    )


def parameters_in(name: str) -> float | None:
    """The size that a name such as `SmolLM3-3B` gives. `30B-A3B` has 30 billion in all."""
    # In Qwen2.5-7B-Instruct-1M, the million is of tokens.
    sizes = [float(n) * (1e9 if unit in "bB" else 1e6) for n, unit in _SIZE.findall(name)]
    return max((size for size in sizes if size >= 5e7), default=None)

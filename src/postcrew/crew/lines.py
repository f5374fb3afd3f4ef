"""A caption is four lines. Each is scored alone, so the best of several tries can be combined."""

import functools
import itertools
from collections.abc import Sequence

import regex

from postcrew.checks import claims_in
from postcrew.core.text import one_line
from postcrew.crew.facts import choose_fact
from postcrew.crew.job import Job
from postcrew.crew.ranking import cliches_in, fault_cost, repeat_cost
from postcrew.crew.voice import with_emoji
from postcrew.crew.words import stems
from postcrew.text.sentences import whole_sentences
from postcrew.text.words import longest_shared_run, words

# By the name of its field in the reply: hook, body, then benefit or news, then invite.
Lines = dict[str, str]

_EASY_LENGTH = {"hook": 8, "body": 14, "benefit": 12, "news": 16, "invite": 9}
# The cost up to which a line is kept without another try. News earns back for telling the brief.
_SOUND = {"hook": 0.32, "body": -0.02, "benefit": 0.25, "news": -0.6, "invite": 0.25}
_PROMISE = regex.compile(r"(?i)\b(?:we'll|we will|we've got|we have(?! a soft)|you'll get|new)\b")
_ORDERS = regex.compile(r"(?i)\b(?:announce|show off|promote|push|make it sell|get people)\b")
_TIMES_OF_DAY = (
    *("sunrise", "sun rises", "dawn", "daybreak"),
    *("sunset", "sun sets", "dusk", "twilight", "tonight", "moonlight"),
)
_WEAR = regex.compile(
    r"(?i)\b(?:ha(?:s|ve) (?:been|seen)|worn|scratch|dent(?:s|ed)?\b|faded|rusty)"
)
_FLOURISH = regex.compile(r"(?:^A|, an?) \w+ (?:of|in|to) ")  # ", a sentinel of simplicity"
_CUT_SHORT = regex.compile(r"(?i)\b(?:a|an|the|and|or|of|to|your|our|that's|with a)[.!?]$")


def tidy(field: str) -> str:
    """One field as finished sentences, without the Markdown and hashtags that models add."""
    line = regex.sub(r"(?:\s*#\w+)+\s*$|\*\*|__|`", "", one_line(field))
    line = regex.sub(r"(?<!\w)#(?=\p{L})|^#+ |\*(?=\w)|(?<=\S)\*", "", line)
    line = regex.sub(r"^[\"“](.*)[\"”]$", r"\1", line).strip(" ,;:-")
    line = whole_sentences(line, 3)
    return line + ("." if line[-1:].isalnum() and not regex.search(r"\w[./@]\S+$", line) else "")


def best_mixes(job: Job, tries: Sequence[Lines]) -> list[tuple[float, Lines]]:
    """For each hook, the lines that go best with it, and what is wrong with them as a cost."""
    pools = _pools(tries)
    if "benefit" in pools:
        pools["benefit"].append("")  # better none than a bad one
    costs = {(name, line): _cost(job, name, line) for name in pools for line in pools[name]}
    best: dict[str, tuple[float, Lines]] = {}
    for chosen in itertools.product(*pools.values()):
        mix = dict(zip(pools, chosen, strict=True))
        cost = sum(costs[item] for item in mix.items()) + _clash(chosen)
        if mix["hook"] not in best or cost < best[mix["hook"]][0]:
            best[mix["hook"]] = cost, mix
    return list(best.values())


def weak_lines(job: Job, tries: Sequence[Lines]) -> set[str]:
    """The names of those with a fault in the best mix, where another try may do better."""
    _, mix = min(best_mixes(job, tries), key=lambda costed: costed[0])
    said = list(mix.values())
    return {
        name
        for place, (name, line) in enumerate(mix.items())
        if _cost(job, name, line) + sum(_overlap(a, line) for a in said[:place]) > _SOUND[name]
    }


def unseen_times(job: Job) -> list[str]:
    """Times of day that nothing bears out. One "sunrise" in a search result tempts the writer."""
    given = (_given(job) + (job.feedback.text if job.feedback else "")).casefold()
    return [time for time in _TIMES_OF_DAY if time not in given]


def _given(job: Job) -> str:
    return f"{job.made.photo.shows} {job.evidence.brief} {job.brand.about}"


def _pools(tries: Sequence[Lines]) -> dict[str, list[str]]:
    """The first try has every line; a later one, some."""
    return {name: list(dict.fromkeys(t[name] for t in tries if name in t)) for name in tries[0]}


def assemble(job: Job, lines: Lines) -> str:
    """Hook, body and call to action as three paragraphs, with one true fact before the last."""
    hook, invite = lines["hook"], lines["invite"]
    middle = (line for name, line in lines.items() if name not in ("hook", "invite"))
    body = " ".join(dict.fromkeys(filter(None, middle))).removeprefix(hook).strip()
    if job.brand.calls_to_action and job.feedback is None:
        invite = job.brand.calls_to_action[len(job.recent) % len(job.brand.calls_to_action)]
    invite = "" if invite in (hook, body) else invite
    written = " ".join((hook, body, invite))
    if not words(f"{hook} {body}"):
        return ""
    fact = "" if claims_in(written, job.brand.language) else _fact(job, written)
    hook = with_emoji(job, hook, written) if job.feedback is None else hook
    closing = " ".join(filter(None, (fact, invite)))
    rules = job.evidence.rules
    fuller_first = ((hook, body, closing), (hook, body, invite), (hook, invite))
    captions = [rules.apply("\n\n".join(filter(None, parts))) for parts in fuller_first]
    return next((c for c in captions if len(c) <= (rules.max_length or len(c))), captions[-1])


def _cost(job: Job, name: str, line: str) -> float:
    if not words(line):
        return 0.45 if name == "benefit" else 2
    cost = fault_cost(job, line) + 0.4 * len(cliches_in(job, line))
    cost += 0.05 * max(0, len(words(line)) - _EASY_LENGTH[name])
    if name == "hook":
        cost += repeat_cost(job, line)
    else:
        start = " ".join(line.split()[:3])
        cost += 0.4 * any(start in earlier for earlier in job.recent[:3])
        cost += 0.3 * any(line in earlier for earlier in job.recent[:7])
    return cost + (_cost_in_english(job, name, line) if job.brand.language == "en" else 0)


def _cost_in_english(job: Job, name: str, line: str) -> float:
    """Descriptions are in English, so only then can a line's words be held against them."""
    shows, brief = job.made.photo.shows, job.evidence.brief
    mine, seen = stems(line), stems(shows)
    given = _given(job)
    unfounded = len(mine - stems(given))
    risky = (*_PROMISE.findall(line), *_WEAR.findall(line))
    cost = 0.4 * sum(word.casefold() not in given.casefold() for word in risky)
    cost += 1.5 * any(time in line.casefold() for time in unseen_times(job))
    cost += 1.0 * bool(_CUT_SHORT.search(line)) + 0.3 * (len(words(line)) < 3)
    cost += 0.35 * bool(_FLOURISH.search(line))
    cost += 0.4 * (len((mine & stems(job.research)) - stems(given)) > 1)  # someone else's story
    if name == "hook":
        return cost + 0.3 * (not mine & stems(given))
    if name == "body":
        return cost + 0.6 * (not mine & seen) + 0.04 * unfounded - 0.08 * min(3, len(mine & seen))
    if name == "news":
        wanted = stems(_ORDERS.sub("", brief))
        told = len(mine & wanted) / max(1, len(wanted))
        return cost + 1.0 * bool(_ORDERS.search(line)) + 0.06 * unfounded - 1.5 * told
    return cost + 0.02 * unfounded


def _clash(lines: Sequence[str]) -> float:
    """Lines from different tries tend to say the same thing twice."""
    pairs = itertools.combinations(filter(None, lines), 2)
    return sum(_overlap(a, b) for a, b in pairs)


@functools.lru_cache(maxsize=1024)  # each pair turns up in many mixes
def _overlap(a: str, b: str) -> float:
    return 0.15 * len(stems(a) & stems(b)) + 0.3 * (words(a)[:1] == words(b)[:1])


def _fact(job: Job, written: str) -> str:
    fact = choose_fact(job)
    if job.feedback and job.made.caption and (fact not in job.made.caption or _cuts(job, fact)):
        return ""
    return "" if longest_shared_run(fact, written) >= max(2, len(words(fact)) - 2) else fact


def _cuts(job: Job, fact: str) -> bool:
    """Whether the feedback is about the added fact, which the model can't take out itself."""
    said = job.feedback.text if job.feedback else ""
    about_facts = regex.search(r"(?i)\b(?:offer|discount|price|code|promo|sale|short)", said)
    return bool(about_facts) or longest_shared_run(fact, said) >= 2

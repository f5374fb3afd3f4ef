"""Review in the terminal. Only an explicit yes approves; anything unclear asks again."""

import re
from collections.abc import Callable, Sequence
from datetime import datetime, time
from pathlib import Path
from typing import TypeVar

from postcrew.brand.calendar import brand_today
from postcrew.brand.rules import RULES_FILE, Rule, Rules, add_rule, load_rules, propose_rules
from postcrew.core.errors import InputError, StaleError
from postcrew.core.networks import NETWORKS, network_named
from postcrew.core.post import Post
from postcrew.core.text import shorten
from postcrew.pipeline.editing import ConfirmationNeeded, Editor
from postcrew.pipeline.reviewer import InputEnded, ReviewEnded, Revision
from postcrew.review.console import say
from postcrew.review.terminal_input import edit_in, on_terminal, own_editor, read_line
from postcrew.review.terminal_parts import OtherParts
from postcrew.review.terminal_view import show_post, show_versions
from postcrew.review.typed_time import parse_moment
from postcrew.store.posts import PostFolder
from postcrew.store.runs import SeenPhoto
from postcrew.writing.network_text import hashtags_of

_Choice = TypeVar("_Choice")

CONFIRMATION = "confirm"
PROMPT = "[a]pprove [r]eject [e]dit [f]eedback [p]hoto [s]kip [q]uit [?] > "
HELP = """\
  a, y, yes   approve                  r         reject
  e           edit the caption         f [TEXT]  have the crew revise it
  h           change the hashtags      p [N]     another photo, or number N
  t           change the alt text      l         list the other photos
  d           change date and time     1, 2, …   take that runner-up caption
  m           move it to the next free time
  v           list earlier versions    v N       bring version N back
  w [K]       change the words on the picture, or on slide K;  w new  adds a card
  n NETWORK   edit that network's text;  n NETWORK -  takes it off
  c           change the first comment @         change the collaborators
  g           change the location      x         choose a Reel's stretch and cover
  p N slide K puts photo N on slide K of a carousel; p slide K lets the crew choose
  s           skip: it stays a draft   q         stop; `postcrew review` resumes"""
# An answer in these words sounds like a decision, so it is neither a yes nor feedback.
_VERDICT = re.compile(
    r"(?:(?:a|y|yes|yep|ok|okay|approved?|rejec?t|rejected|r|no|not?|don'?t|do|quit|skip|looks?"
    r"|good|great|fine|perfect|love|post|it|this|that|please|thanks|all|go|ahead|sure)\b\W*)+"
)


def ask_owner(question: str, photo: Path, pause: Callable[[], None]) -> str:
    """The owner's answer to a question about a photo. Empty if they skip it."""
    pause()
    say(f"Photo: {photo}")
    say(question, "bold")
    return read_line("Your answer (Enter skips) > ") or ""


class TerminalReviewer:
    """A `Reviewer`. Call `finish` once the review is over, however it ended."""

    def __init__(self, pause: Callable[[], None] = lambda: None) -> None:
        self._pause = pause
        self._proposed: list[tuple[Path, Rule]] = []
        self._input_ended = False
        self._is_rewriting = False

    def __call__(self, editor: Editor, folder: PostFolder) -> Revision | None:
        try:
            return self._review(editor, folder)
        finally:
            self._pause()  # This tells the display that the steps taken meanwhile are old news.

    def _review(self, editor: Editor, folder: PostFolder) -> Revision | None:
        self._is_rewriting = False
        post = editor.current(folder)
        first = post.caption
        shown = None
        while post.status == "draft":
            self._pause()
            if shown != (post.version, post.findings, post.notes):
                show_post(folder, post, [first, *post.alternatives])
                shown = (post.version, post.findings, post.notes)
                if any(finding.kind == "time" for finding in post.findings):
                    say("Type m to move it to that time, or d to choose one.", "yellow")
            try:
                answer = self._ask(PROMPT)
                if answer.casefold() in ("s", "skip"):
                    say("Skipped: it stays a draft.")
                    return None
                if revision := self._act(answer, editor, folder, post, first):
                    # From a pipe, the next line may be a yes that is meant for the rewritten post.
                    if on_terminal():
                        self._is_rewriting = True
                        say("Ctrl-C cancels the rewrite.", "dim")
                    return revision
            except (InputError, StaleError, ConfirmationNeeded) as error:
                self._pause()
                say(str(error), "red")
            post = editor.current(folder)
        self._pause()
        say(f"{post.status.title()}: {folder.path}", "green" if post.status == "approved" else "")
        return None

    def cancels_rewrite(self) -> bool:
        """Whether a Ctrl-C came while the crew worked on a revision."""
        was_rewriting, self._is_rewriting = self._is_rewriting, False
        if was_rewriting:
            self._pause()
            say("\nThe rewrite is cancelled.")
        return was_rewriting

    def finish(self) -> None:
        """Ask which proposed rules to keep.

        This comes last, so that a piped `y` meant for a post never answers it.
        """
        proposed, self._proposed = self._proposed, []
        for out, rule in proposed:
            if self._input_ended or load_rules(out).covers(rule):
                continue
            self._pause()
            say(f"A rule for future posts: {rule}", "bold")
            answer = read_line("Keep it? [y/N] > ")
            self._input_ended = answer is None
            if (answer or "").casefold() in ("y", "yes"):
                add_rule(out, rule)
                say(f"Saved in {out / RULES_FILE}.")

    def _act(
        self, answer: str, editor: Editor, folder: PostFolder, post: Post, first: str
    ) -> Revision | None:
        parts = OtherParts(editor, folder, post, self._ask, self._typed)
        match answer.casefold().split():
            case []:
                pass
            case ["a" | "y" | "yes" | "approve"]:
                self._approve(editor, folder, post)
            case ["r" | "reject"]:
                editor.reject(folder, post.version)
            case ["q" | "quit" | "exit"]:
                raise ReviewEnded
            case ["e" | "edit"]:
                self._edit(editor, folder, post)
            case ["h" | "hashtags"]:
                self._edit_hashtags(editor, folder, post)
            case ["t" | "alt"]:
                self._edit_alts(editor, folder, post)
            case ["w" | "words"]:
                parts.edit_words("1")
            case ["w" | "words", slide] if slide.isdecimal() or slide == "new":
                parts.edit_words(slide)
            case ["n" | "network", *name] if network := network_named(" ".join(name)):
                parts.edit_variant(network, remove=name[-1] == "-")
            case ["c" | "comment"]:
                parts.edit_comment()
            case ["@" | "collaborators"]:
                parts.edit_collaborators()
            case ["g" | "location"]:
                parts.edit_location()
            case ["x" | "cut" | "cover"]:
                parts.cut()
            case ["d" | "date"]:
                self._edit_time(editor, folder, post)
            case ["m" | "move"]:
                editor.move_to_free_time(folder, post.version)
            case ["f" | "feedback" | "revise"]:
                return self._feedback(editor, post, self._ask("What should change? > "))
            case ["f" | "feedback" | "f:" | "feedback:", *_]:
                return self._feedback(editor, post, answer.split(maxsplit=1)[1])
            case ["p" | "photo"] | ["another", "photo"]:
                return self._swap(editor, folder, post)
            case ["p" | "photo", number] if number.isdecimal():
                return self._swap(editor, folder, post, number)
            case ["p" | "photo", "slide", slide] if slide.isdecimal():
                return self._swap(editor, folder, post, slide=slide)
            case ["p" | "photo", number, "slide", slide] if (number + slide).isdecimal():
                return self._swap(editor, folder, post, number, slide)
            case ["v" | "versions"]:
                show_versions(post, editor.versions(folder))
            case ["v" | "version", number] if number.isdecimal():
                editor.restore(folder, post.version, int(number[:10]))
            case ["l" | "list"]:
                for n, photo in enumerate(_other_photos(editor, folder), 1):
                    say(f"  p {n}  {photo.source}: {shorten(photo.description, 100)}")
            case [number] if number.isdecimal():
                caption = (
                    first if number == "0" else _numbered(post.alternatives, number, "caption")
                )
                editor.edit(folder, post.version, text=_joined(caption, post.hashtags))
            case ["?" | "help"]:
                say(HELP)
            case ["n" | "network", _]:
                raise InputError(f"Name one of these networks: {', '.join(NETWORKS)}.")
            case words if _is_feedback(words, post):
                return self._feedback(editor, post, answer)
            case _:
                say(f"'{shorten(answer, 40)}' is not an answer, so nothing is decided.\n{HELP}")
        return None

    def _ask(self, prompt: str) -> str:
        line = None if self._input_ended else read_line(prompt)
        if line is None:
            self._input_ended = True
            raise InputEnded
        return line

    def _approve(self, editor: Editor, folder: PostFolder, post: Post) -> None:
        try:
            editor.approve(folder, post.version)
            return
        except ConfirmationNeeded as needed:
            claims = needed.claims
        self._pause()
        for claim in claims:
            say(f"“{claim.text}”: {claim.message}", "red")
        answer = self._ask(f"Type '{CONFIRMATION}' if this is true and you want it posted > ")
        if answer.casefold() == CONFIRMATION:
            editor.approve(folder, post.version, [claim.text for claim in claims])
        elif answer.casefold() in ("q", "quit"):
            raise ReviewEnded
        elif answer.casefold() in ("r", "reject"):
            editor.reject(folder, post.version)
        else:
            say("Not approved.")

    def _swap(
        self, editor: Editor, folder: PostFolder, post: Post, number: str = "", slide: str = ""
    ) -> Revision:
        if post.clip and not number:
            return Revision(another_photo=True)  # another of its frames, for the cover
        photo = _numbered(_other_photos(editor, folder), number, "photo").source if number else None
        # From a pipe, the next line is meant for the next prompt.
        if not slide and len(post.photos) > 1 and on_terminal():
            slide = self._ask(f"Which slide, 1 to {len(post.photos)}? (Enter for the first) > ")
        if slide.casefold() in ("q", "quit"):
            raise ReviewEnded
        index = _numbered(range(len(post.photos)), slide or "1", "slide")
        return Revision(photo=photo, another_photo=photo is None, slide=index)

    def _edit(self, editor: Editor, folder: PostFolder, post: Post) -> None:
        if not post.rules.shows_caption:
            OtherParts(editor, folder, post, self._ask, self._typed).edit_words("1")
            return
        how = "Type the caption, then a line with only a full stop. Hashtags stay unless typed."
        text = self._typed(post.text, how)
        if text and not own_editor() and not post.with_text(text).hashtags:
            text = _joined(text, post.hashtags)
        if not text or text == post.text:
            say("The caption is unchanged.")
            return
        try:
            editor.edit(folder, post.version, text=text)
        except StaleError:
            say(f"Your text was not saved. Here it is, to paste again:\n{text}")
            raise
        self._propose(editor, propose_rules(Rules(), post.text, edited=text))

    def _typed(self, current: str, how: str) -> str:
        """Reads several lines, in the person's own editor if they have one."""
        if command := own_editor():
            return edit_in(command, current)
        say(how)
        lines = []
        while (line := read_line("")) not in (".", None):
            lines.append(line or "")
        self._input_ended = line is None  # what was typed is still saved, as a draft
        return "\n".join(lines).strip()

    def _edit_hashtags(self, editor: Editor, folder: PostFolder, post: Post) -> None:
        if typed := self._ask("Hashtags (- for none, empty keeps them) > "):
            tags = [f"#{word}" for word in re.split(r"[\s,#]+", typed) if word.strip("-")]
            had = hashtags_of(post)
            if had and post.first_comment.split() == had:
                editor.edit(folder, post.version, first_comment=" ".join(tags))
            else:
                editor.edit(folder, post.version, text=_joined(post.caption, tags))
            self._propose(editor, [] if tags or not had else [Rule("no_hashtags")])

    def _edit_alts(self, editor: Editor, folder: PostFolder, post: Post) -> None:
        prompt = "Alt text of {} (empty keeps it) > "
        alts = [self._ask(prompt.format(photo.file)) or photo.alt for photo in post.photos]
        editor.edit(folder, post.version, alts=alts)

    def _edit_time(self, editor: Editor, folder: PostFolder, post: Post) -> None:
        if not (
            typed := self._ask("When, such as monday 9am, 27 Dec or 18:00 (empty keeps it) > ")
        ):
            return
        brand = editor.brand
        today = brand_today(brand, editor.settings.today)
        was = post.scheduled or datetime.combine(today, time(12))
        try:
            when = parse_moment(typed, was, today, brand.language, brand.country)
        except ValueError as error:
            raise InputError(f"Not changed: {error}.") from error
        editor.edit(folder, post.version, scheduled=when)

    def _feedback(self, editor: Editor, post: Post, feedback: str) -> Revision | None:
        if feedback.casefold() in ("q", "quit"):
            raise ReviewEnded
        self._propose(editor, propose_rules(Rules(), post.text, feedback=feedback))
        return Revision(feedback=feedback) if feedback else None

    def _propose(self, editor: Editor, rules: list[Rule]) -> None:
        for rule in rules:
            self._proposed = [
                (out, other)
                for out, other in self._proposed
                if out != editor.out or not (other == rule or other.key == rule.key == "max_length")
            ] + [(editor.out, rule)]


def _is_feedback(words: list[str], post: Post) -> bool:
    """A sentence typed at the prompt is feedback. One word is more likely a slip."""
    text = " ".join(words)
    if _VERDICT.fullmatch(text[:100]):
        return False
    return len(words) > 1 or bool(propose_rules(Rules(), post.text, feedback=text))


def _joined(caption: str, hashtags: list[str]) -> str:
    return f"{caption}\n\n{' '.join(hashtags)}".strip()


def _other_photos(editor: Editor, folder: PostFolder) -> list[SeenPhoto]:
    photos = editor.other_photos(folder)
    if not photos:
        raise InputError("No other shortlisted photo is free. Type p to have the crew find one.")
    return photos


def _numbered(choices: Sequence[_Choice], number: str, noun: str) -> _Choice:
    if not number.isdecimal() or len(number) > 4 or not 1 <= int(number) <= len(choices):
        raise InputError(f"There is no {noun} {number[:10]}. Type ? for the answers.")
    return choices[int(number) - 1]

"""Sets up each post's job for the crew, and saves what the crew makes."""

import dataclasses
import functools
import random
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from datetime import datetime
from importlib import import_module
from pathlib import Path

import regex

from postcrew.brand.calendar import brand_today, occasion
from postcrew.brand.rules import Rules, load_rules, propose_rules
from postcrew.brand.voice import Voice
from postcrew.cards import CardError, set_card
from postcrew.checks import Evidence, with_reader
from postcrew.core.background import current_background
from postcrew.core.errors import InputError
from postcrew.core.events import Decision, Notice
from postcrew.core.post import CARD, Card, Note, Post
from postcrew.core.settings import Settings
from postcrew.crew.config import WRITE, load_crew
from postcrew.crew.job import Job, call_budget
from postcrew.crew.modes import make_post
from postcrew.crew.siblings import Siblings, Step
from postcrew.experts.panel import Panel
from postcrew.models.connect import Models
from postcrew.models.embedding import load_embedder
from postcrew.models.model import Model
from postcrew.pipeline.clip_pool import ClipPool
from postcrew.pipeline.editing import Editor
from postcrew.pipeline.photo_pool import PhotoPool
from postcrew.pipeline.reviewer import Reviewer, Revision
from postcrew.pipeline.saving import Target, save_draft
from postcrew.pipeline.slides import picture_for_model
from postcrew.results.learn import learn
from postcrew.store import history
from postcrew.store.posts import PostFolder
from postcrew.store.runs import PlannedPost, SeenPhoto
from postcrew.text.sentences import sentences
from postcrew.toolbox import Toolbox, ToolContext
from postcrew.writing.alt_text import write_alt
from postcrew.writing.material import Choice, Draft, Feedback, Material
from postcrew.writing.network_text import hashtags_of

# Puts a question about a photo to the owner, and returns their answer or "".
Question = Callable[[str, Path], str]

_RECENT_POSTS = 31
_ORDINALS = ("first", "second", "third", "fourth", "fifth")
_SLIDE = regex.compile(
    r"(?i)\b(?:slide|photo|pic|picture) (?P<n>\d\d?)\b"
    r"|\b(?P<n>\d\d?(?=st|nd|rd|th)|\L<words>|last)\w* (?:slide|photo|pic|one\b)",
    words=_ORDINALS,
)


class Drafter:
    """What the posts of one run share. `held` keeps its claims on photos until the run ends."""

    def __init__(self, editor: Editor, settings: Settings, models: Models, held: ExitStack) -> None:
        self.editor = editor
        self.settings = settings
        self.models = models
        self.brand = editor.brand
        self.today = brand_today(self.brand, settings.today)
        self.config = load_crew(settings.crews)
        self.lessons = learn(editor.out, self.brand, editor.emit)
        self.pool = PhotoPool(editor, settings, models, self.config.prompts.describe, held)
        self.clips = ClipPool(editor, self.pool, models, self.config.prompts.describe, held)
        self.ask_owner: Question | None = None
        self._shown: dict[str, set[str]] = {}  # Each post remembers the photos it has shown.
        self._researched: set[str] = set()
        self._voice = Voice([*self.brand.examples, *self.lessons.captions])
        if "language" not in self.brand.model_fields_set and self._voice.languages:
            self.brand = self.brand.model_copy(update={"language": self._voice.languages[0]})
        self._toolbox = Toolbox(settings)
        self._context = ToolContext.create(settings, self.brand, self.today, editor.emit)
        self._panel = self._new_panel()

    def get_ready(self) -> None:
        """Load what every post needs, before any thread starts.

        Downloads then show their progress, no tool reads the person's input as it starts, and
        no two threads import CrewAI at once, which could deadlock.
        """
        entailer = self._job([], None, []).material.evidence.entailer
        for name in (name for member in self.config.members for name in member.tools):
            self._toolbox.get(name)
        if self.settings.mode == "crew":
            import_module("postcrew.crew.hierarchy")
        if entailer and self.models.backend == "embedded":
            entailer.warm()  # The text model is still loading, on one core, so this costs no time.

    def set_up(
        self, planned: PlannedPost, photos: Sequence[SeenPhoto | Choice], siblings: Siblings
    ) -> Callable[[Reviewer | None], None]:
        """Read what a post starts from, and return the work of drafting it.

        `photos` are those to choose from, with the plan's own first, or a clip's key frames.
        """
        choices = [self.choice(p) if isinstance(p, SeenPhoto) else p for p in photos]
        job = self._job(choices, planned.scheduled, planned.notes, place=siblings.place)
        material, folder = job.material, self.editor.run.post(planned.post)
        job.siblings = siblings
        if siblings.place:
            # The first post makes the run's one required search. The others talk to the experts
            # apart from it, so that an answer does not depend on which post happened to ask first.
            job.researched, job.panel = set(self.config.agents), self._new_panel()
        material.kind = planned.kind
        material.card_fault = functools.partial(self._card_fault, material, None, 0)
        material.direction, material.is_reminder = planned.direction, planned.is_reminder
        rules = _with_feedback(material.evidence.rules, "", planned.direction)
        material.evidence = dataclasses.replace(material.evidence, rules=rules)
        if planned.is_owners_choice:
            siblings.pass_on(Step.PHOTO)
        else:
            material.reserve = functools.partial(self._reserve_in_turn, folder, siblings)
        if self.ask_owner:
            material.ask_owner = self._ask

        def work(reviewer: Reviewer | None) -> None:
            try:
                self._work(job, Target(folder, planned=planned), reviewer)
            finally:
                siblings.leave()
                if not folder.exists():
                    self.pool.give_back(folder)

        return work

    def revise(self, folder: PostFolder, revision: Revision, reviewer: Reviewer | None) -> None:
        """Posts that are being drafted ahead give way, as the person is waiting for this one."""
        background = current_background()

        def review(editor: Editor, folder: PostFolder) -> Revision | None:
            background.resume()
            if revision := reviewer and reviewer(editor, folder):
                background.pause()
            return revision

        try:
            background.pause()
            post = folder.load()
            job = self._job([], post.scheduled, [], post)
            self._work(job, self._take_up(job.material, folder, revision), review)
        finally:
            background.resume()

    def write_alts(self, post: Post, photos: Sequence[SeenPhoto]) -> dict[str, str]:
        """The alt text of each of these photos, by its file."""
        material = self._job([], post.scheduled, [], post).material
        alts = {}
        for photo in map(self.choice, photos):
            material.draft = Draft(photo, post.why)  # The checks read its row in photos.csv.
            alts[photo.seen.source] = write_alt(material, self.config.agent_for(WRITE), photo)
        return alts

    def choice(self, photo: SeenPhoto) -> Choice:
        return Choice(photo, self.pool.row(photo.source))

    def _new_panel(self) -> Panel:
        return Panel(self.config.experts, self.models.text, self._toolbox, self._context)

    def _reserve_in_turn(self, folder: PostFolder, siblings: Siblings, file: str) -> bool:
        siblings.wait_for_turn(Step.PHOTO)
        if is_ours := self.pool.reserve(file, folder):
            siblings.pass_on(Step.PHOTO)
        return is_ours

    def _ask(self, question: str, source: str) -> str:
        """An owner who skips one question is asked no more."""
        if not self.ask_owner:
            return ""
        ask = functools.partial(self.ask_owner, question, self.editor.original(source))
        answer = current_background().on_caller(ask)
        self.ask_owner = self.ask_owner if answer else None
        return answer

    def _job(
        self,
        photos: Sequence[Choice],
        when: datetime | None,
        notes: Sequence[Note],
        post: Post | None = None,
        place: int = 0,
    ) -> Job:
        """`place` counts the earlier posts that are drafted beside this one and not saved yet."""
        # The model loads in its own process while CrewAI is imported in this one.
        self.models.text.transport.warm(self.models.text.profile.context)
        day = max(self.today, when.date()) if when else self.today
        recent = history.recent_captions(self.editor.out, _RECENT_POSTS)
        recent = [caption for caption in recent if not post or caption != post.text]
        seed, posts_before = self.settings.seed, len(recent) + place
        context = self._context.for_post()
        evidence = Evidence(self.brand, day, notes, (), load_rules(self.editor.out))
        material = Material(
            prompts=self.config.prompts,
            model=self._model(),
            embedder=load_embedder(self.editor.emit),
            evidence=with_reader(evidence, self.editor.emit),
            occasion=occasion(self.brand, day),
            voice=self._voice,
            choices=list(photos),
            seed=random.randrange(2**31) if seed is None else seed * 1009 + 31 * posts_before,
            citations=context.citations,
            seen_hashtags=context.seen_hashtags,
            recent=recent,
            search=lambda wish: [self.choice(photo) for photo in self.pool.search(wish)],
        )
        if self.models.text_model_sees(self.settings):
            side = material.profile.picture_side
            material.picture = functools.partial(
                picture_for_model, self.editor, side=side, frames=self.clips.pictures
            )
        return Job(self.config, material, self._toolbox, context, self._panel, self._researched)

    def _card_fault(
        self, material: Material, post: Post | None, swapped: int, card: Card, slide: int
    ) -> str:
        """Why these words cannot be set on that slide. It is empty if they can."""
        own = post.photos[slide] if post else None
        source = own.source if own and slide != swapped else material.made.photo.seen.source
        shape = own.framing.shape if own else material.rules.shape or self.settings.shape or "4:5"
        try:
            set_card(
                card,
                self.brand,
                shape,
                None if source == CARD else self.editor.original(source, post),
            )
        except CardError as error:
            return str(error)
        return ""

    def _model(self) -> Model:
        return self.models.text.for_job(self.editor.emit, call_budget(self.config))

    def _take_up(self, material: Material, folder: PostFolder, revision: Revision) -> Target:
        """Point the material at the post as it now stands, which the person may have edited."""
        self.editor.refuse_if_out(folder)
        post = folder.load()
        slide = revision.slide or _slide_named(revision.feedback, len(post.photos))
        if not 0 <= slide < len(post.photos):
            raise InputError(f"This post has no slide {slide + 1}. Choose one that it has.")
        others = self.editor.other_photos(folder)
        if revision.photo:
            others = [other for other in others if other.source == revision.photo]
        new_photo = revision.another_photo or bool(revision.photo)
        if post.clip and revision.photo:
            raise InputError("A Reel's cover is a frame of its clip. Choose a time for it instead.")
        photo, caption = post.photos[slide], post.by_language[0]
        shown = self._shown.setdefault(folder.id, set())
        shown.add(photo.source)
        if new_photo and not (post.clip or revision.photo) and {p.source for p in others} <= shown:
            said = " ".join(note.text for note in post.notes or () if not note.is_feedback)
            found = self.pool.search(said or photo.description, but=shown)
            others = found or others
        if new_photo and not (others or post.clip):
            raise InputError("No other photo is free. Add some to the folder, and ask again.")
        material.draft = draft = Draft(
            self.choice(SeenPhoto(source=photo.source, description=photo.description)),
            post.why,
            topic=post.angle if post.angle in material.evidence.wording else "",
            caption=caption,
            alternatives=list(post.alternatives),
            hashtags=list(post.hashtags if post.is_owners("comment") else hashtags_of(post)),
            cards={at: each.card for at, each in enumerate(post.photos) if each.card},
            location=post.location,
            own_sentences=[s for s in sentences(caption) if post.drafted and s not in post.drafted],
            scheduled=post.scheduled,
        )
        unseen = [other for other in others if other.source not in shown]
        material.choices = [self.choice(other) for other in unseen or others]
        material.kind = post.kind
        material.card_fault = functools.partial(self._card_fault, material, post, slide)
        if post.clip:
            material.search = functools.partial(self.clips.other_covers, post)
            material.choices = material.search(revision.feedback) if new_photo else []
        later = Note(text=self.editor.settings.brief, written=self.today)
        material.evidence = dataclasses.replace(
            material.evidence,
            notes=self.editor.run.read().notes_of(post, later),
            rules=_with_feedback(material.evidence.rules, post.caption, revision.feedback),
        )
        is_of_its_own = (material.brief or draft.cards) and not draft.photo.row.said
        keeps = bool(slide or draft.own_sentences or is_of_its_own or post.clip)
        material.feedback = Feedback(revision.feedback, new_photo, keeps_caption=keeps)
        material.citations[:] = post.citations
        material.model, material.ask_owner = self._model(), None
        material.reserve = functools.partial(self.pool.reserve, post=folder)
        action = "another photo" if new_photo else "feedback"
        self.editor.emit(Decision(post=folder.path.name, action=action, detail=revision.feedback))
        return Target(folder, earlier=post, slide=slide)

    def _work(self, job: Job, target: Target, reviewer: Reviewer | None) -> None:
        def checkpoint() -> bool:
            nonlocal target
            reason = self.lessons.reason(job.material.made.photo.seen.description)
            save_draft(job, target, self.editor, self.pool, reason)
            while reviewer and (revision := reviewer(self.editor, target.folder)):
                try:
                    target = self._take_up(job.material, target.folder, revision)
                except InputError as error:
                    self.editor.emit(Notice(message=str(error), warning=True))
                    continue
                return True
            return False

        make_post(job, checkpoint)


def _slide_named(feedback: str, slides: int) -> int:
    """The slide, counted from 0, that feedback such as "the second photo" names, or else 0."""
    named = found["n"].lower() if (found := _SLIDE.search(feedback)) else "first"
    number = int(named) if named.isdigit() else slides
    number = _ORDINALS.index(named) + 1 if named in _ORDINALS else number
    return number - 1 if 1 <= number <= slides else 0


def _with_feedback(rules: Rules, caption: str, feedback: str) -> Rules:
    """Feedback such as "no emoji" binds this post at once, whether or not it is kept as a rule."""
    for rule in propose_rules(rules, caption, feedback=feedback):
        if rule.key == "max_length" and not regex.search(r"\d", feedback):
            continue  # "shorter" sets no limit
        held = getattr(rules, rule.key)
        value = [*held, rule.value] if isinstance(held, list) else rule.value
        rules = rules.model_copy(update={rule.key: value})
    return rules

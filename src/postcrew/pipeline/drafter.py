"""Sets up each post's job for the crew, and saves what the crew makes."""

import dataclasses
import random
from collections.abc import Callable, Sequence
from datetime import datetime

from postcrew.brand.calendar import brand_today, occasion
from postcrew.brand.photo_notes import PhotoNote, load_photo_notes
from postcrew.brand.rules import Rules, load_rules, propose_rules
from postcrew.checks import Evidence
from postcrew.core.errors import InputError, StaleError
from postcrew.core.events import Decision, Notice, ignore
from postcrew.core.post import DIVIDER, Post
from postcrew.core.settings import Settings
from postcrew.crew.config import load_crew
from postcrew.crew.job import CALLS_PER_DRAFT, Choice, Draft, Feedback, Job, Shared
from postcrew.crew.labels import plain_alt
from postcrew.crew.modes import make_post
from postcrew.crew.ranking import evidence_of
from postcrew.experts.panel import Panel
from postcrew.models.connect import Models
from postcrew.models.embedding import load_embedder
from postcrew.pipeline.editing import Editor
from postcrew.pipeline.reviewer import Reviewer, Revision
from postcrew.pipeline.slides import Slides, draw_contact_sheet
from postcrew.results.learn import learn
from postcrew.store import history
from postcrew.store.posts import PostFolder
from postcrew.store.runs import SeenPhoto
from postcrew.toolbox import Toolbox, ToolContext

_RECENT_POSTS = 31


class Drafter:
    """What the posts of one run share."""

    def __init__(self, editor: Editor, settings: Settings, models: Models) -> None:
        self.editor = editor
        self.settings = settings
        self.models = models
        self.brand = editor.brand
        self.today = brand_today(self.brand, settings.today)
        self.config = load_crew(settings.crews)
        self.lessons = learn(editor.out, self.brand, editor.emit)
        self._shown: dict[str, set[str]] = {}  # by post, so that "another photo" moves on
        self._shared = Shared()
        self._toolbox = Toolbox(settings)
        self._context = ToolContext.create(settings, self.brand, self.today, editor.emit)
        self._panel = Panel(self.config.experts, models.text, self._toolbox, self._context)
        self._notes = load_photo_notes(settings.images, ignore) if settings.images else {}

    def draft(
        self,
        folder: PostFolder,
        photos: Sequence[SeenPhoto],
        when: datetime,
        *,
        reserve: Callable[[str], bool],
        companions: Callable[[str], list[SeenPhoto]],
        reviewer: Reviewer | None,
    ) -> None:
        """`reserve` claims a photo for this post; `companions` gives the rest of its carousel."""
        job = self._job(photos, when)
        job.reserve = lambda choice: reserve(choice.source)
        self._work(job, folder, when, None, companions, reviewer)

    def revise(self, folder: PostFolder, revision: Revision, reviewer: Reviewer | None) -> None:
        post = folder.load()
        job = self._job([], post.scheduled, post)
        self._take_up(job, folder, post, revision)
        self._work(job, folder, post.scheduled, post, lambda _: [], reviewer)

    def _job(
        self, photos: Sequence[SeenPhoto], when: datetime | None, post: Post | None = None
    ) -> Job:
        self.models.text.transport.warm()  # it loads while the embedder and CrewAI do
        day = max(self.today, when.date()) if when else self.today
        recent = history.recent_captions(self.editor.out, _RECENT_POSTS)
        recent = [caption for caption in recent if not post or caption != post.text]
        seed = self.settings.seed
        job = Job(
            config=self.config,
            model=self.models.text.for_job(self.editor.emit, CALLS_PER_DRAFT),
            embedder=load_embedder(self.editor.emit),
            toolbox=self._toolbox,
            context=self._context.for_post(),
            panel=self._panel,
            evidence=Evidence(
                self.brand, day, self.settings.brief, (), load_rules(self.editor.out)
            ),
            occasion=occasion(self.brand, day),
            choices=[self._choice(photo) for photo in photos],
            seed=random.randrange(2**31) if seed is None else seed * 1009 + 31 * len(recent),
            examples=[*self.brand.examples, *self.lessons.examples],
            recent=recent,
            shared=self._shared,
        )
        job.angle = post.angle if post else self._next_angle(job)
        return job

    def _next_angle(self, job: Job) -> str:
        """The one that has gone unused the longest."""
        angles = [name for name, a in self.config.prompts.angles.items() if job.render(a.says)]
        turn = len(history.list_history(self.editor.out)) + (self.settings.seed or 0)
        angles = angles[turn % len(angles) :] + angles[: turn % len(angles)] if angles else [""]
        used = [folder.load().angle for folder in self.editor.run.posts()]
        return min(angles, key=used.count)

    def _choice(self, photo: SeenPhoto) -> Choice:
        note = self._notes.get(photo.source, PhotoNote())
        score = photo.score + self.lessons.preference(photo.description)
        return Choice(photo.source, photo.description, score, note)

    def _take_up(self, job: Job, folder: PostFolder, post: Post, revision: Revision) -> None:
        """Point the job at the post as it now stands, which the person may have edited."""
        lead = post.photos[0]
        photo = self._choice(SeenPhoto(source=lead.source, description=lead.description))
        caption, hashtags = post.by_language[0], list(post.hashtags)
        job.draft = Draft(photo, post.why, caption, [], hashtags, lead.alt, post.location)
        others = self.editor.other_photos(folder)
        if revision.photo:
            others = [other for other in others if other.source == revision.photo]
        new_photo = revision.another_photo or bool(revision.photo)
        if new_photo and not others:
            raise InputError("No other shortlisted photo is free. Reject this post and run again.")
        shown = self._shown.setdefault(folder.id, set())
        shown.add(lead.source)
        unseen = [other for other in others if other.source not in shown]
        job.choices = [self._choice(other) for other in unseen or others]
        job.feedback = Feedback(revision.feedback, new_photo)
        job.context.citations[:] = post.citations
        job.model = self.models.text.for_job(self.editor.emit, CALLS_PER_DRAFT)
        rules = _with_feedback(job.evidence.rules, post.caption, revision.feedback)
        job.evidence = dataclasses.replace(job.evidence, rules=rules)
        action = "another photo" if new_photo else "feedback"
        self.editor.emit(Decision(post=folder.path.name, action=action, detail=revision.feedback))

    def _work(
        self,
        job: Job,
        folder: PostFolder,
        when: datetime | None,
        earlier: Post | None,
        companions: Callable[[str], list[SeenPhoto]],
        reviewer: Reviewer | None,
    ) -> None:
        def checkpoint() -> bool:
            nonlocal earlier
            self._save(job, folder, when, earlier, companions)
            while reviewer and (revision := reviewer(self.editor, folder)):
                earlier = folder.load()
                try:
                    self._take_up(job, folder, earlier, revision)
                except InputError as error:
                    self.editor.emit(Notice(message=str(error), warning=True))
                    continue
                return True
            return False

        make_post(job, checkpoint)

    def _save(
        self,
        job: Job,
        folder: PostFolder,
        when: datetime | None,
        earlier: Post | None,
        companions: Callable[[str], list[SeenPhoto]],
    ) -> None:
        draft = job.made
        slides = Slides(self.editor, self.settings.shape)
        why = draft.why
        if earlier and earlier.photos[0].source == draft.photo.source:
            slides.photos = list(earlier.photos)
        else:
            slides.add(draft.photo.source, draft.alt)
            for companion in [] if earlier else companions(draft.photo.source):
                slides.add(companion.source, plain_alt(companion.description))
            slides.add_charts(job.context.charts, evidence_of(job))
            why = f"{why} {self.lessons.reason(draft.photo.description)}".strip()
        language, translated = draft.translation or ("", "")
        post = Post(
            photos=slides.photos,
            caption=f"{draft.caption}\n\n{DIVIDER}\n\n{translated}"
            if translated
            else draft.caption,
            second_language=language,
            location=draft.location,
            hashtags=[] if job.evidence.rules.no_hashtags else draft.hashtags,
            why=why,
            scheduled=earlier.scheduled if earlier else when,
            angle=job.angle,
            alternatives=draft.alternatives,
            citations=job.context.citations,
        )
        post = post.model_copy(update={"findings": self.editor.check(post)})
        with folder.lock:
            if earlier:
                now = self.editor.require_seen(folder, earlier.version)
                if now.status != earlier.status:
                    raise StaleError(f"This post was {now.status} meanwhile, and stays as it is.")
            folder.save(post, slides.pictures)
        if slides.pictures:
            draw_contact_sheet(self.editor)
        self.editor.refresh()
        self.editor.emit(Notice(message=f"Saved {folder.path.name} as a draft."))


def _with_feedback(rules: Rules, caption: str, feedback: str) -> Rules:
    """Feedback such as "no emoji" binds this post at once, whether or not it is kept as a rule."""
    for rule in propose_rules(rules, caption, feedback=feedback):
        held = getattr(rules, rule.key)
        value = [*held, rule.value] if isinstance(held, list) else rule.value
        rules = rules.model_copy(update={rule.key: value})
    return rules

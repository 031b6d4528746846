"""What comes of a run: the card that the ball shows, and the stars that are kept."""

from collections.abc import Callable
from functools import partial

from ..course.chapters import in_chapters
from ..course.check import Review
from ..course.lesson import Lesson
from ..course.live import LiveProgram
from ..course.workbook import Workbook
from ..panels.cards import Card
from ..panels.lesson_panel import LessonPanel
from ..programs.diagnosis.catalogue import problem
from ..programs.diagnosis.problem import Fix
from ..programs.recording import ProgramRecording
from ..support.language import _
from ..ui.controls import Action
from .base import Desk
from .keeping import award

RUNS_BEFORE_SHOWING = 3  # So a child has two more goes at a slip of thinking.


class Verdicts:
    def __init__(
        self,
        desk: Desk,
        live: LiveProgram,
        course: tuple[Workbook, Lesson] | None,
        lesson: LessonPanel | None,
    ) -> None:
        self.desk, self.live, self.course, self.lesson = desk, live, course, lesson
        self._revealed: Fix | None = None
        self._told: Review | ProgramRecording | None = None

    def keep_stars(self, is_judged: bool) -> None:
        live = self.live
        if is_judged and self.course and live.review is not self._told:
            self._tell_the_class(*self.course)
        elif not self.course and live.recording is not self._told:
            self._tell_of_own_program()
        if is_judged and self.course and live.review and live.review.has_passed:
            workbook, lesson = self.course
            won = workbook.stars_for(lesson, live.recording.task.source)
            award(self.desk, workbook, {lesson.name: won})
        if self.lesson and self.lesson.shows_last_hint:
            self._note_help()

    def card(self, mend: Callable[[Fix], None] | None, go_on: Action) -> Card | None:
        """`mend` is None once the text is no longer the one that was run."""
        live, found = self.live, self.live.problem
        if live.question is not None:
            return Card(problem("waiting", []))
        if found is None:
            if not (self.lesson and self.course and live.review):
                return None
            workbook, lesson = self.course
            is_on = live.review.has_passed and workbook.lesson_after(lesson)
            has_more = workbook.stars.get(lesson.name, 0) > 1
            praise = self.lesson.praise(lesson.name in workbook.progress.helped and not has_more)
            return Card(praise, True, button=(_("Next lesson"), go_on) if is_on else None)
        if found.fix is None:
            return Card(found)
        if found.fix.is_typing or found.fix is self._revealed:
            return Card(
                found, fix=found.fix, button=(_("Fix it"), mend and partial(mend, found.fix))
            )
        reveal = (
            _("Show me (one star only)") if self.course else _("Show me"),
            partial(self._reveal, found.fix),
        )
        return Card(found, button=reveal if live.failed_runs >= RUNS_BEFORE_SHOWING else None)

    def _tell_the_class(self, workbook: Workbook, lesson: Lesson) -> None:
        review = self._told = self.live.review
        if review and self.desk.seat and self.live.question is None:
            challenges = (chapter.challenge for chapter in in_chapters(workbook.lessons))
            ends_chapter = lesson.name in challenges and lesson.name not in workbook.stars
            source = review.clearest.recording.task.source
            self.desk.seat.activity.note_run(review.clearest.problem, source, ends_chapter)

    def _tell_of_own_program(self) -> None:
        run = self.live.recording
        if run.timeline.finished and self.desk.seat and self.live.question is None:
            self._told = run
            self.desk.seat.activity.note_run(run.problem, run.task.source)

    def _reveal(self, fix: Fix) -> None:
        self._revealed = fix
        self._note_help()

    def _note_help(self) -> None:
        if self.course and self.course[1].name not in self.course[0].progress.helped:
            self.course[0].progress.helped.add(self.course[1].name)
            award(self.desk, self.course[0], {})

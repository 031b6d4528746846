"""Who are you? Pick your name, or type a new one and choose your ball."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from pygame import Rect

from ..board.ball import COLOURS, ball_picture
from ..classroom.collecting import people_in
from ..classroom.names import Person, is_same_name, new_key, new_person, tidy
from ..classroom.seat import Seat, known_here
from ..course.workbook import Workbook
from ..support.jobs import Job
from ..support.language import _
from ..support.settings import default_folder, remember
from ..ui import theme
from ..ui.canvas import Canvas
from ..ui.card_grid import CardGrid
from ..ui.controls import Action, Command
from ..ui.dialogs import Dialog, Prompt, frame
from ..ui.fonts import Face
from ..ui.keyboard import Focus
from ..ui.widgets import body_of, grid_of
from .base import Desk, Screen
from .news import OUT_OF_TOUCH, ask_if_same
from .places import Lessons, OneLesson

FETCH_SECONDS = 4  # After that the lessons open anyway, and the work follows.


class WhoScreen(Screen, Focus):
    takes_text = True  # A child who is asked who they are may simply start typing.

    def __init__(self, desk: Desk, class_folder: Path | None, person: Person | None) -> None:
        super().__init__(desk)
        self.folder, self._is_on_laptop = class_folder or default_folder(), class_folder is None
        self.people = [] if self._is_on_laptop else known_here(self.folder)
        self.cards, self._is_out_of_reach = CardGrid(0, 5, 5), False
        self._has_old_work = any(default_folder().glob("*.py"))
        self._listing: Job[list[Person]] | None = Job(partial(people_in, self.folder))
        self._listing.join(0.05)
        self._known = person
        if class_folder:
            remember("class", str(class_folder))

    @property
    def focus(self) -> Focus:
        return self

    def press(self, key: str) -> bool:
        return len(key) == 1 and key.isalpha()

    def type(self, text: str) -> None:
        if text.isalpha():
            self._ask_name(text)

    def update(self, seconds: float) -> bool:
        if self._known:
            person, self._known = self._known, None
            self._sit(person)
        if not (self._listing and self._listing.done):
            return False
        listing, self._listing = self._listing, None
        try:
            people = {
                person.folder: person
                for person in [*known_here(self.folder, only_new=True), *listing.result()]
            }
            self.people = sorted(people.values(), key=lambda person: person.name.casefold())
            self._offer_whoever_is_seated()
        except OSError:
            self._is_out_of_reach = not self._is_on_laptop
        return True

    def draw(self, canvas: Canvas) -> None:
        bar, choices = self.top_bar(canvas), self._choices()
        bar.title(_("Who are you?"))
        away = _(OUT_OF_TOUCH)
        bar.label(away if self._is_out_of_reach else "" if self._is_on_laptop else self.folder.name)
        area = body_of(canvas)
        self.cards.count, self.cards.rows = len(choices), 5 + min(2, (len(choices) - 1) // 25 * 2)
        for number, rect in self.cards.draw(canvas, area):
            label, person, action = choices[number]
            centre = rect.left + 42, rect.centery
            if person:
                canvas.picture(ball_picture(canvas.px(56), skin=COLOURS[person.ball]), centre)
            else:
                canvas.icon("right" if number else "plus", centre, 36, theme.ACCENT)
            words = Rect(rect.left + 78, rect.top + 8, rect.width - 88, rect.height - 16)
            canvas.paragraph(label, words, 20, face=Face.BOLD, centred=True)
            canvas.hotspot(rect, label, click=action)

    def commands(self) -> list[Command]:
        return [
            *self.cards.commands(_("Choose a name (any arrow)")),
            Command(
                "return space", _("That is me"), lambda: self._choices()[self.cards.selected][2]()
            ),
        ]

    def _offer_whoever_is_seated(self) -> None:
        folders = [person.folder for person in self.people]
        if (seat := self.desk.seat) and seat.person.folder in folders and not self.cards.selected:
            self.cards.count = len(self._choices())
            self.cards.select(1 + folders.index(seat.person.folder))

    def _choices(self) -> list[tuple[str, Person | None, Action]]:
        choices: list[tuple[str, Person | None, Action]] = [(_("I am new"), None, self._ask_name)]
        choices += [(each.name, each, partial(self._pick, each)) for each in self.people]
        if self._has_old_work:
            choices.append((_("Work with no name"), None, self._open_old_work))
        return choices

    def _ask_name(self, begun: str = "") -> None:
        note = _("Your first name is enough.")
        note += "" if self._is_on_laptop else " " + _("The others in the class can see it.")
        self.overlay.ask(prompt := Prompt(_("What is your name?"), note, "", self._check_name))
        prompt.type(begun)

    def _check_name(self, name: str) -> None:
        def choose_ball() -> None:
            self.overlay.ask(
                BallChoice(lambda ball: self._sit(new_person(name, ball, self.people)))
            )

        if not tidy(name):
            self._ask_name()
        elif same := next((each for each in self.people if is_same_name(each.name, name)), None):
            ask_if_same(self.desk, same.name, choose_ball, partial(self._pick, same))
        else:
            choose_ball()

    def _pick(self, person: Person) -> None:
        """A folder that the leader made has a name, but no ball yet."""
        if person.key:
            self._sit(person)
        else:
            self.overlay.ask(
                BallChoice(lambda ball: self._sit(replace(person, ball=ball, key=new_key())))
            )

    def _sit(self, person: Person) -> None:
        def carry_on(_has_fetched: bool) -> None:
            workbook = seat.workbook
            seat.take_in_stars()
            desk.go(Lessons(workbook))
            for lesson in workbook.lessons:
                if lesson.name == seat.last_lesson and lesson.name not in workbook.stars:
                    desk.go(OneLesson(workbook, lesson))

        desk = self.desk
        desk.start_over()
        desk.sit(None)
        desk.sit(seat := Seat.take(self.folder, person, self._is_on_laptop))
        desk.overlay.wait(
            _("Fetching your work"), partial(seat.has_tried.wait, FETCH_SECONDS), carry_on
        )

    def _open_old_work(self) -> None:
        self.desk.start_over()
        self.desk.go(Lessons(Workbook.open(default_folder())))


class BallChoice(Dialog):
    def __init__(self, then: Callable[[int], object]) -> None:
        self._then, self._chosen = then, 0

    def draw(self, canvas: Canvas) -> None:
        inside = frame(canvas, _("Choose your ball"), 720, 90)
        for number, rect in enumerate(grid_of(inside, len(COLOURS), 1, 4)):
            if number == self._chosen or canvas.is_hovering(rect):
                canvas.box(
                    rect, theme.THREAD_PALE, 16, theme.TEXT if number == self._chosen else None, 2
                )
            canvas.picture(ball_picture(canvas.px(68), skin=COLOURS[number]), rect.center)
            name = _("Ball {n}").format(n=number + 1)
            canvas.hotspot(rect, name, click=self.closing(partial(self._then, number)))

    def press(self, key: str) -> bool:
        if key in ("left", "right"):
            self._chosen = (self._chosen + (1 if key == "right" else -1)) % len(COLOURS)
        elif key == "return":
            self.closing(partial(self._then, self._chosen))()
        return key in ("left", "right", "return") or super().press(key)

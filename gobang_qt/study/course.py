"""The lessons of each game, in the order in which they are taken."""

from collections.abc import Container, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import NamedTuple

from gobang_qt.core.errors import FileError
from gobang_qt.core.text import Text, Verbatim
from gobang_qt.study.lessons.lesson import Lesson, Remark
from gobang_qt.study.lessons.reader import read_lesson

__all__ = ["Lesson", "Unread", "built_in", "lesson_for", "next_unfinished", "own_lessons"]

FOLDER = Path(__file__).with_name("courses")
OWN = "own/"  # begins the id of a lesson from the user's folder
MOST_OWN = 300


class Unread(NamedTuple):
    file: str
    cause: Text


@cache
def built_in(game_id: str) -> tuple[Lesson, ...]:
    return tuple(map(read_lesson, sorted((FOLDER / game_id).glob("*.toml"))))


def _as_written(lesson: Lesson) -> Lesson:
    def kept(remark: Remark) -> Remark:
        return replace(remark, words=Verbatim(**vars(remark.words)))

    steps = tuple(
        replace(
            step,
            say=kept(step.say),
            hint=step.hint and kept(step.hint),
            done=step.done and kept(step.done),
            corrections=tuple(replace(each, remark=kept(each.remark)) for each in step.corrections),
        )
        for step in lesson.steps
    )
    return replace(
        lesson, chapter=Verbatim(**vars(lesson.chapter)), title=Verbatim(**vars(lesson.title)), steps=steps
    )


def own_lessons(folder: Path) -> tuple[list[Lesson], list[Unread]]:
    """The lessons of every game in a teacher's folder, and the files that could not be read."""
    lessons: dict[tuple[str, str], Lesson] = {}
    unread = []
    paths = sorted(folder.glob("*.toml"))
    for path in paths[:MOST_OWN]:
        try:
            lesson = _as_written(read_lesson(path, OWN))
        except FileError as error:
            unread.append(Unread(path.name, error.text))
            continue
        if lessons.setdefault((lesson.game_id, lesson.id), lesson) is not lesson:
            unread.append(Unread(path.name, Text("Another lesson has the same name after its number.")))
    if left := paths[MOST_OWN:]:
        unread.append(Unread(left[0].name, Text("Only the first {count} files are read.", count=MOST_OWN)))
    return list(lessons.values()), unread


def lesson_for(game_id: str, theme: str) -> Lesson | None:
    """The first lesson that is chiefly about the theme, or else the first that touches on it."""
    fitting = [lesson for lesson in built_in(game_id) if theme in lesson.themes]
    return min(fitting, key=lambda lesson: lesson.themes[0] != theme, default=None)


def next_unfinished(
    lessons: Sequence[Lesson], finished: Container[str], after: Lesson | None = None
) -> Lesson | None:
    """The first whose id is not in `finished`. With `after`, the search begins there and wraps round."""
    ids = [lesson.id for lesson in lessons]
    place = ids.index(after.id) + 1 if after and after.id in ids else 0
    return next((each for each in (*lessons[place:], *lessons[:place]) if each.id not in finished), None)

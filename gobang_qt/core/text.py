"""Words for the user, kept apart from their language until they are shown."""

from collections.abc import Callable
from dataclasses import dataclass

from gobang_qt.core.traditional import traditional


class Text:
    """An English template and its values. `str()` gives English; the window translates it.

    The template must be a literal, so that `tools/checks/translations.py` finds it. Values are never
    read as templates, so a user's own words are safe in them. A value may be another `Text`.
    """

    __slots__ = ("template", "values")

    def __init__(self, template: str, /, **values: object) -> None:
        self.template = template
        self.values = values

    def render(self, translate: Callable[[str], str], language: str) -> str:
        """The finished words, with each template passed through `translate`."""
        values = {key: render(value, translate, language) for key, value in self.values.items()}
        return translate(self.template).format_map(values)

    def __str__(self) -> str:
        return self.render(str, "en")

    def __repr__(self) -> str:
        return f"Text({str(self)!r})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Text) and (self.template, self.values) == (other.template, other.values)

    def __hash__(self) -> int:
        return hash(self.template)


@dataclass(frozen=True)
class Name:
    """A name with its own Chinese translation. The English is shown if `zh` is empty."""

    en: str
    zh: str = ""

    def __str__(self) -> str:
        return self.en


class Verbatim(Name):
    """A teacher's words, which are not turned into Traditional Chinese: they may be in it already."""


def render(words: object, translate: Callable[[str], str], language: str) -> str:
    """Any value as the user should read it in `language` ("en", "zh" or "zh-Hant")."""
    if isinstance(words, Text):
        return words.render(translate, language)
    if isinstance(words, Name) and words.zh and language != "en":
        return words.zh if language == "zh" or isinstance(words, Verbatim) else traditional(words.zh)
    return str(words)

"""A table whose values are imported on first use, so that the window starts with one game only."""

from collections.abc import Callable, Iterator, Mapping
from functools import cache
from typing import TypeVar

Value = TypeVar("Value")


class Lazy(Mapping[str, Value]):
    def __init__(self, **loaders: Callable[[], Value]) -> None:
        self._loaders = {key: cache(load) for key, load in loaders.items()}

    def __getitem__(self, key: str) -> Value:
        return self._loaders[key]()

    def __iter__(self) -> Iterator[str]:
        return iter(self._loaders)

    def __len__(self) -> int:
        return len(self._loaders)

from __future__ import annotations
from typing import Generic, Iterator, Optional, TypeVar

T = TypeVar("T")
LIMIT = 10


class Item:
    """Something for sale."""

    def price(self):
        return LIMIT


class Box(Generic[T]):
    def __init__(self, content: T): ...
    def open(self) -> T: ...


class Cart:
    def __init__(self):
        self.items: dict[str, Item] = {}
        self.last = None

    @classmethod
    def empty(cls):
        return cls()

    def add(self, name):
        self.last = Item()
        return self

    @property
    def newest(self) -> Optional["Item"]:
        return self.last

    def __iter__(self) -> Iterator[Item]: ...

    def __enter__(self):
        return self

    def total(self):
        self.last.price()
        return sum(item.price() for _, item in self.items.items())


class GiftCart(Cart):
    def total(self):
        return super().total()

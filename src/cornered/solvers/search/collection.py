"""The searches of one solver, and the work that is waiting for those it has not begun."""

from __future__ import annotations

from _thread import allocate_lock
from collections.abc import Iterable, Iterator

from cornered.core.adjacency import Adjacency
from cornered.core.memory import Ints
from cornered.errors import InputError
from cornered.solvers.search.search import Search, Subgame, Work


def digest(arrays: Iterable[bytes | memoryview]) -> bytes:
    from hashlib import blake2b

    hashed = blake2b(digest_size=16)
    for each in arrays:
        hashed.update(len(each).to_bytes(8))
        hashed.update(each)
    return hashed.digest()


def offer_arrays(offers: Adjacency, leads: Ints) -> list[Ints]:
    return [offers.start_array[: offers.size + 1], offers.heads_array[: len(leads)], leads]


def name_of(subgame: Subgame) -> bytes:
    return digest([*offer_arrays(subgame.offers, subgame.leads), *subgame[2:5]])


class Collection:
    def __init__(self) -> None:
        self.searches: dict[bytes, Search] = {}  # by name, so that components that are alike share one
        self._waiting: dict[bytes, list[Work]] = {}
        self._lock = allocate_lock()

    def begin(self, subgame: Subgame) -> Search:
        name = name_of(subgame)
        with self._lock:
            if name not in self.searches:
                self.searches[name] = Search(subgame)
            self._hand_over(name)
            return self.searches[name]

    def _hand_over(self, name: bytes) -> None:
        if not all(map(self.searches[name].take_over, self._waiting.get(name, ()))):
            raise InputError("the work file is damaged")
        self._waiting.pop(name, None)

    @property
    def has_work(self) -> bool:
        return bool(self._waiting or self.searches)

    def add(self, works: Iterable[tuple[bytes, Work]]) -> None:
        with self._lock:
            for name, work in works:
                self._waiting.setdefault(name, []).append(work)
            for name in self.searches:
                self._hand_over(name)

    def works(self) -> Iterator[tuple[bytes, Work]]:
        for name, search in list(self.searches.items()):
            yield name, search.work()
        for name, works in list(self._waiting.items()):
            yield from ((name, work) for work in works)

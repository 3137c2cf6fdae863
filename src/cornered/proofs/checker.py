"""Check a certificate against its board. docs/certificates.md proves that these checks are enough."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from cornered.boards.notation import as_text
from cornered.core.lists import is_reversible
from cornered.core.network import Network, listed_network
from cornered.errors import CertificateError
from cornered.proofs.audit import Audit
from cornered.proofs.certificate import Certificate
from cornered.proofs.names import fingerprint, read, whole_numbers

if TYPE_CHECKING:
    from cornered.boards.base import Board
    from cornered.core.streams.files import FilePath

Flags = NDArray[np.bool_]


class Verified(NamedTuple):
    """How many starts are proved to win, how many to lose, and how many the certificate leaves out."""

    winning: int
    losing: int
    uncovered: int


class Claims:
    """What a certificate says, by place number."""

    def __init__(self, board: Any, fields: Mapping[str, Any]) -> None:
        self.board, self.fields = board, fields
        self.winning, self.uncovered = self.flags("winning_starts")[0], self.flags("uncovered")[0]
        self.refuse(self.winning & self.uncovered, "is listed both as winning and as uncovered")

    def flags(self, key: str) -> tuple[Flags, NDArray[np.int64]]:
        numbers = read(self.board, self.fields.get(key), key)
        flags = np.zeros(len(self.board.places().flags), np.bool_)
        flags[numbers] = True
        if np.count_nonzero(flags) < len(numbers):
            self.refuse(np.bincount(numbers) > 1, f'is in "{key}" twice')
        return flags, numbers

    def stages(self, present: Flags) -> NDArray[np.int64]:
        """0 for a place that has none."""
        staged, numbers = self.flags("places")
        stages = np.zeros(len(staged), np.int64)
        stages[numbers] = whole_numbers(self.fields.get("stages"), numbers.shape, "stages")
        self.refuse(staged & ((stages < 1) | ~present), "cannot have the stage that it is given")
        self.refuse((present & ~staged) != self.uncovered, "must either have a stage or be uncovered")
        return stages

    def blame(self, number: int, fault: str) -> None:
        if number >= 0:
            raise CertificateError(f"{as_text(self.board, self.board._naming.label(int(number)))} {fault}")

    def refuse(self, wrong: Flags, fault: str) -> None:
        self.blame(int(wrong.argmax()) if wrong.any() else -1, fault)

    def expect(self, winning: Flags) -> None:
        self.refuse(self.winning & ~winning, "is listed as a winning start, but it loses")
        self.refuse(~self.winning & winning, "is a winning start, but it is not listed")


def check_row(claims: Claims) -> None:
    """Only one set keeps the rule at every place, as the rule looks to the right alone."""
    row = claims.board
    starts, places = np.flatnonzero(claims.winning), np.arange(len(row))
    following = np.append(starts, 2 * len(row) + 1)[np.cumsum(claims.winning)]
    claims.expect((row.counters % 2 == 1) & (following - places > min(row.reach, len(row))))


def check_words(claims: Claims) -> None:
    links = claims.board.links
    stages = claims.stages(np.ones(len(links), np.bool_)).tolist()
    leads = defaultdict(list)
    for first, last in links:
        leads[first].append(last)
    loses: dict[Any, bool] = {}  # for the letters settled so far: whether the mover there loses
    escapes = {}  # and whether the mover has a word to such a letter
    winning = np.zeros(len(links), np.bool_)
    for word in sorted(np.flatnonzero(stages).tolist(), key=stages.__getitem__):
        first, last = links[word]
        if last not in loses:
            onward = [loses.get(letter) for letter in leads[last] if letter != last]
            escapes[last] = True in onward
            if None in onward and not escapes[last]:
                claims.blame(word, "leads to a letter that no earlier stage settles")
            loses[last] = not escapes[last] and (len(leads[last]) - len(onward)) % 2 == 0
        winning[word] = loses[last] != (first == last and not escapes[last])
    claims.expect(winning)


def within_stages(claims: Claims, network: Network) -> Network:
    """The reversible board that is left once each stage has been cut off from the earlier ones."""
    stages = claims.stages(np.frombuffer(network.present, np.bool_))
    arcs = np.asarray(network.edges(network.present)).reshape(-1, 2)
    own, other = stages[arcs].T
    earlier = (other > 0) & (other < own)
    kept = stages > 0
    kept[arcs[earlier & claims.winning[arcs[:, 1]], 0]] = False
    onward = arcs[kept[arcs[:, 0]] & ~earlier]
    strays = ~kept[onward[:, 1]] | (stages[onward[:, 0]] != stages[onward[:, 1]])
    claims.blame(
        onward[strays.argmax(), 0] if strays.any() else -1, "has a move that no earlier stage settles"
    )
    inner = listed_network(len(stages), onward.reshape(-1).data, directed=True)
    if not is_reversible(inner.graph):
        raise CertificateError("a move within a stage cannot be reversed")
    return inner.with_counters((np.asarray(network.copy_counters()) * kept).data)


def check_network(claims: Claims) -> None:
    network = claims.board._network
    if network.directed:
        network = within_stages(claims, network)
    claims.refuse(
        claims.winning & ~np.frombuffer(network.present, np.bool_), "is listed as winning, but it loses"
    )
    ends = read(claims.board, claims.fields.get("pairs"), "pairs", paired=True).astype(np.int32)
    times = np.ones(len(ends) // 2, np.int64)
    times = np.ascontiguousarray(whole_numbers(claims.fields.get("times", times), times.shape, "times"))
    if (times < 1).any():
        raise CertificateError("a pair is used less than once")
    spare = claims.winning.view(np.uint8).data
    audit = Audit(network.graph, network.loops, network.copy_counters(), ends.data, times.data)
    claims.blame(audit.overused(), "is in more pairs than it can be")
    claims.blame(audit.paired_without_move(), "is paired with a place that it has no move to")
    claims.blame(audit.outside_barrier(spare), "breaks the barrier that should prove the other starts losing")
    claims.blame(audit.unreached(spare), "is listed as a winning start, but no alternating path frees it")


def verify(board: Board[Any], certificate: Certificate | Mapping[str, Any] | bytes | FilePath) -> Verified:
    """Prove that each listed start wins and each other covered start loses, or raise CertificateError."""
    if isinstance(certificate, bytes):
        certificate = Certificate.loads(certificate)
    elif isinstance(certificate, Mapping):
        certificate = Certificate(certificate)
    elif not isinstance(certificate, Certificate):
        certificate = Certificate.load(certificate)
    if certificate.fields.get("board") != fingerprint(board):
        raise CertificateError("it is for another board, or for this one under other options")
    claims = Claims(board, certificate.fields)
    if board.kind == "word chain":
        check_words(claims)
    elif board.kind == "row":
        check_row(claims)
    else:
        check_network(claims)
    if board.kind != "word chain" and not getattr(board, "directed", False):
        claims.refuse(claims.uncovered, "is left uncovered, which only a directed board may do")
    winning, uncovered = int(np.count_nonzero(claims.winning)), int(np.count_nonzero(claims.uncovered))
    return Verified(winning, len(board.places()) - winning - uncovered, uncovered)

"""The scene for each thing that can be drawn."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import numpy as np

from cornered.boards.base import Board
from cornered.boards.network import NetworkBoard
from cornered.boards.position import Position
from cornered.boards.row import Row
from cornered.boards.solution import Solution
from cornered.core.streams.printing import plural
from cornered.draw import style
from cornered.draw.nodes import ROW_PLACES, shortened
from cornered.draw.scene import Scene
from cornered.errors import InputError
from cornered.explanation.evidence import total
from cornered.explanation.result import Explanation, Numbers
from cornered.explanation.wording import Wording
from cornered.matching.one_sided import Matching

Solve = Callable[[], Solution[Any]]


def new_scene(board: Board[Any], title: str, role: style.Role = style.PLACE) -> Scene:
    scene = Scene(board, title, role)
    counters = board.counters if isinstance(board, Row | NetworkBoard) else None
    if counters is not None:
        unusable = np.zeros(len(scene.codes), np.bool_)
        board._naming.shaped(unusable)[...] = (counters == 0) & board.places().mask
        scene.paint(style.UNUSABLE, np.flatnonzero(unusable))
    return scene


def add_chain(scene: Scene, row: Row, chain: Numbers) -> None:
    """In the forest each odd counter leads to the nearest one that is out of reach to its left."""
    span = scene.span or range(len(row))
    if len(span) > ROW_PLACES:
        return
    odd = span.start + np.flatnonzero(row.counters[span.start : span.stop] & 1)
    parent = odd.searchsorted(odd - min(row.reach, len(row))) - 1
    beside = (parent >= 0) & ~np.isin(odd, chain[1:])
    scene.join(style.FOREST, np.column_stack([odd[beside], odd[parent[beside]]]))
    scene.trace(style.CHAIN, chain[::-1])


def starts(board: Board[Any], solve: Solve) -> Scene:
    solution = solve()
    winning = solution.winning_starts
    scene = new_scene(board, plural(int(np.count_nonzero(winning.mask)), "winning start"), style.LOSING)
    scene.paint(style.WINNING, winning)
    if not solution.complete:
        scene.paint(style.UNKNOWN, solution.unknown)
        scene.title += f", {len(solution.unknown):,} unknown"
    if isinstance(board, Row):
        add_chain(scene, board, np.asarray(winning.numbers))
    return scene


def matching(board: Board[Any], solve: Solve) -> Scene:
    if not isinstance(board, NetworkBoard) or board.directed:
        raise InputError("only a maze or graph whose moves can all be reversed is decided by one matching")
    pairing = board.matcher()
    ends, times = map(np.asarray, pairing.used_edges())
    scene = new_scene(board, f"A largest pairing: {plural(total(times), 'pair')}", style.PAIRED)
    short = np.asarray(pairing.slack) > 0 if pairing.mate is None else np.asarray(pairing.mate) == -1
    scene.paint(style.UNPAIRED, np.flatnonzero(short))
    scene.join(style.PAIR, ends)
    return scene


def decomposition(board: Board[Any], solve: Solve) -> Scene:
    if isinstance(board, Row):
        return starts(board, solve)
    if isinstance(board, NetworkBoard) and not board.directed:
        sets = Matching(board).decomposition
        scene = new_scene(board, "The Gallai-Edmonds decomposition", style.REST)
        scene.paint(style.GROUPED, sets.deficient)
        scene.paint(style.BARRIER, sets.barrier)
        return scene
    solution, scene = solve(), Scene(board, "What settles each start")
    for method, role in style.METHODS.items():
        scene.paint(role, solution.settled_by(method))
    return scene


VIEWS = {"starts": starts, "matching": matching, "decomposition": decomposition}


def game(position: Position[Any]) -> Scene:
    number = position.board._naming.number
    line = [*map(number, position.moves)]
    if not line:
        return new_scene(position.board, "The token is not placed yet")
    legal = np.array([*map(number, position.legal_moves())], np.int64)
    ending = "" if len(legal) else ": the mover has no move, and loses"
    scene = new_scene(position.board, f"After {plural(len(line), 'move')}{ending}")
    scene.paint(style.VISITED, np.array(line))
    scene.paint(style.LEGAL, legal)
    scene.trace(style.PLAYED, np.array(line))
    scene.ring, scene.order = ("token", line[-1]), line
    return scene


def headline(explained: Explanation) -> str:
    if explained.start is None:
        return f"{plural(len(explained.reason.winning_starts), 'winning start')}, and why"
    name = shortened(Wording(explained.board).label(explained.start))
    verdict = "not settled" if explained.verdict == "unknown" else f"a {explained.verdict} start"
    return f"{'Place ' * (explained.board.kind == 'row')}{name} is {verdict}"


def explanation(explained: Explanation) -> Scene:
    board, reason = explained.board, explained.reason
    judges_all = explained.start is None or reason.span is not None
    scene = new_scene(board, headline(explained), style.LOSING if judges_all else style.PLACE)
    scene.paint(style.COMPONENT, reason.component)
    scene.paint(style.WINNING, reason.winning_starts)
    scene.paint(style.UNKNOWN, reason.unknown)
    scene.paint(style.GROUPED, reason.grouped)
    scene.paint(style.BARRIER, reason.barrier)
    scene.join(style.SWAPPED if len(reason.path) > 1 else style.PAIR, reason.ends)
    scene.trace(style.PATH, reason.path)
    if isinstance(board, Row) and reason.span is not None:
        scene.span = reason.span
        scene.paint(style.OUTSIDE, np.r_[: reason.span.start, reason.span.stop : len(board)])
        add_chain(scene, board, reason.chain)
    if explained.start is None:
        return scene
    start = board._naming.number(explained.start)
    scene.ring = "start", start
    if explained.verdict != "losing":
        scene.paint(style.WINNING if explained.verdict == "winning" else style.UNKNOWN, np.array([start]))
    if reason.reply is not None:
        scene.trace(style.REPLY, np.array([start, reason.reply]))
    return scene

"""The scene for each thing that can be drawn."""

from __future__ import annotations

from typing import Any

import numpy as np

from cornered.boards.base import Board
from cornered.boards.grundy import known_values
from cornered.boards.position import Position
from cornered.core.arrays import total
from cornered.core.clock import Progress
from cornered.core.streams.printing import plural
from cornered.draw import style
from cornered.draw.nodes import shortened
from cornered.draw.scene import Scene
from cornered.errors import InputError
from cornered.explanation.result import Explanation
from cornered.game.families import family_of
from cornered.matching.one_sided import maximum_matching
from cornered.solvers.matching import MatchingSolver

VERDICT_ROLES = {"winning": style.WINNING, "drawn": style.DRAWN, "unknown": style.UNKNOWN}


def new_scene(board: Board[Any], title: str, role: style.Role = style.PLACE) -> Scene:
    scene, openings = Scene(board._exists, title, role), board._game.openings()
    if openings != board._exists:
        scene.paint(style.UNUSABLE, np.flatnonzero(scene.codes > np.frombuffer(openings, np.uint8)))
    return scene


def starts(board: Board[Any], budget: float | None, progress: Progress | None) -> Scene:
    solution = board.solve(budget, progress)
    winning = solution.winning_starts
    scene = new_scene(board, plural(int(np.count_nonzero(winning.mask)), "winning start"), style.LOSING)
    scene.paint(style.WINNING, winning)
    if drawn := solution.drawn_starts:
        scene.paint(style.DRAWN, drawn)
        scene.title += f", {len(drawn):,} drawn"
    if not solution.complete:
        scene.paint(style.UNKNOWN, solution.unknown)
        scene.title += f", {len(solution.unknown):,} unknown"
    return scene


def matching(board: Board[Any], budget: float | None, progress: Progress | None) -> Scene:
    if not isinstance(solver := board._solver, MatchingSolver):
        raise InputError("a matching decides a board only if its moves can be reversed, under the usual rule")
    matcher = solver.matcher
    ends, times = map(np.asarray, matcher.used_edges())
    scene = new_scene(board, f"A largest pairing: {plural(total(times.data), 'pair')}", style.PAIRED)
    short = np.asarray(matcher.slack) > 0 if matcher.mate is None else np.asarray(matcher.mate) == -1
    scene.paint(style.UNPAIRED, np.flatnonzero(short))
    scene.join(style.PAIR, ends)
    return scene


def decomposition(board: Board[Any], budget: float | None, progress: Progress | None) -> Scene:
    if family_of(board._game) == "row":
        return starts(board, budget, progress)
    if family_of(board._game) == "matching":
        sets = maximum_matching(board).decomposition
        scene = new_scene(board, "The Gallai-Edmonds decomposition", style.REST)
        scene.paint(style.GROUPED, sets.deficient)
        scene.paint(style.BARRIER, sets.barrier)
        return scene
    solution, scene = board.solve(budget, progress), Scene(board._exists, "What settles each start")
    for method, role in style.METHODS.items():
        scene.paint(role, solution.settled_by(method))
    return scene


def grundy(board: Board[Any], budget: float | None, progress: Progress | None) -> Scene:
    found = known_values(board, budget, progress)
    scene = new_scene(board, "Grundy values", style.LOSING)
    scene.values = np.full(len(scene.codes), -1)
    scene.values[np.asarray(found.starts._numbers)] = found.values_array
    scene.paint(style.WINNING, np.flatnonzero(scene.values == 0))
    scene.paint(style.UNKNOWN, found.unknown)
    return scene


VIEWS = {"starts": starts, "matching": matching, "decomposition": decomposition, "grundy": grundy}


def game(position: Position[Any]) -> Scene:
    board, number = position.board, position.board._naming.number
    trail = [position.after] * (position.after is not None) + position.moves
    line = [at for at in map(number, trail) if at >= 0]
    used = [] if board.spend == "moves" else [at for at in map(number, position.used) if at >= 0]
    ending = f": the mover has no move, and {'wins' if board.misere else 'loses'}" * position.is_over()
    is_placed = position.token is not None or bool(position.moves)
    title = f"After {plural(len(position.moves), 'move')}{ending}"
    scene = new_scene(board, title if is_placed else "The token is not placed yet")
    scene.paint(style.VISITED, np.array(used + line, np.int64))
    if is_placed:
        scene.paint(style.LEGAL, np.array([*map(number, position.legal_moves())], np.int64))
    if line:
        scene.trace(style.PLAYED, np.array(line))
        scene.ring, scene.order = ("token", line[-1]), line
    return scene


def headline(explained: Explanation) -> str:
    if explained.start is None:
        return f"{plural(len(explained._reason.winning_starts), 'winning start')}, and why"
    name = shortened(explained.board._wording().label(explained.start))
    verdict = "not settled" if explained.verdict == "unknown" else f"a {explained.verdict} start"
    return f"{'Place ' * (explained._reason.span is not None)}{name} is {verdict}"


def explanation(explained: Explanation) -> Scene:
    board, reason = explained.board, explained._reason
    judges_all = explained.start is None or reason.span is not None
    scene = new_scene(board, headline(explained), style.LOSING if judges_all else style.PLACE)
    scene.paint(style.COMPONENT, reason.component)
    scene.paint(style.WINNING, reason.winning_starts)
    scene.paint(style.UNKNOWN, reason.unknown)
    scene.paint(style.DRAWN, reason.drawn)
    scene.paint(style.KERNEL, reason.kernel)
    scene.paint(style.GROUPED, reason.grouped)
    scene.paint(style.BARRIER, reason.barrier)
    scene.join(style.SWAPPED if len(reason.path) > 1 else style.PAIR, reason.ends)
    scene.trace(style.PATH, reason.path)
    scene.span = reason.span
    if explained.start is None:
        return scene
    start = board._naming.number(explained.start)
    scene.ring = "start", start
    if explained.verdict != "losing":
        scene.paint(VERDICT_ROLES[explained.verdict], np.array([start]))
    if reason.lines:
        scene.trace(style.MAIN_LINE, np.array(reason.lines[0]))
    if reason.reply is not None:
        scene.trace(style.REPLY, np.array([start, reason.reply]))
    return scene

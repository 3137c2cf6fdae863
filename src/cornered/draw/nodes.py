"""Sheets of labelled boxes: a graph, a short word chain on its letters, and a short row."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from cornered.boards.graph import Graph
from cornered.boards.row import Row
from cornered.boards.words import WordChain
from cornered.draw import style, svg
from cornered.draw.scene import Scene
from cornered.draw.sheet import TILE, Sheet, Spot, label_width
from cornered.draw.svg import Curve

LONGEST_LABEL = 24
HEADROOM = 34  # for a loop above a place, or a note below it
PUSHES, MOST_PUSHED = 60, 300
MANY_EDGES = 1_000
ROW_PLACES = 40  # the most that are drawn in one line


def shortened(label: str) -> str:
    return label if len(label) <= LONGEST_LABEL else f"{label[: LONGEST_LABEL - 3]}..."


def spaced(points: NDArray[np.float64], widths: NDArray[np.float64]) -> NDArray[np.float64]:
    """In pixels. In a small graph, boxes that overlap are pushed apart."""
    points = points * (widths.mean() + 44, 76) * np.clip(len(points) ** 0.5 / 6, 1, 1.6)
    for _ in range(PUSHES if len(points) <= MOST_PUSHED else 0):
        gaps = points[:, None] - points
        is_beside = np.abs(gaps[..., 0]) < (widths[:, None] + widths) / 2 + 6
        overlap = np.maximum(TILE + 8 - np.abs(gaps[..., 1]), 0) * is_beside
        np.fill_diagonal(overlap, 0)
        if overlap.max() < 1:
            break
        rank = points[:, 1].argsort().argsort()
        points[:, 1] += 0.4 * (overlap * np.sign(rank[:, None] - rank)).sum(axis=1)
    points[:, 1] -= points[:, 1].min()
    return np.asarray(points, np.float64)


def network_sheet(scene: Scene, labels: Sequence[str], edges: NDArray[np.integer], line: style.Line) -> Sheet:
    """Labels past the board's own places are drawn as plain junctions."""
    from cornered.draw.layout import layout

    if not labels:
        return Sheet(scene, 0, 0)
    widths = np.array([label_width(label) for label in labels])
    points = spaced(layout(len(labels), edges), widths)
    points += (widths / 2 - points[:, 0]).max(), HEADROOM
    sheet = Sheet(scene, (points[:, 0] + widths / 2).max(), points[:, 1].max() + HEADROOM)
    centres = [complex(*point) for point in points]
    notes = {number: f"move {ply}" for ply, number in enumerate(scene.order, 1)}
    for number, (centre, label) in enumerate(zip(centres, labels, strict=True)):
        if number < len(scene.codes):
            sheet.add(number, centre, label, notes.get(number, ""))
        else:
            sheet.spots.append(Spot(centre, style.LETTER, label, width=label_width(label, False)))
    curves = [curve for tail, head in edges.tolist() for curve in sheet.route(centres[tail], centres[head])]
    sheet.backdrop.append(svg.strokes(line, curves, sheet.domino_width))
    if len(edges) > MANY_EDGES:
        sheet.zoom = 0.99 / line.width  # Lines under a pixel wide are rasterised many times faster.
    return sheet


def graph_sheet(scene: Scene, graph: Graph) -> Sheet:
    from cornered.draw.layout import check_limits

    edges, counters = graph._edge_numbers(), graph.counters
    check_limits(len(scene.codes), len(edges))
    labels = [shortened(str(label)) for label in graph.places()]
    if counters is not None:
        labels = [
            label + f" \N{MULTIPLICATION SIGN}{count:,}" * (count > 1)
            for label, count in zip(labels, counters.tolist(), strict=True)
        ]
    return network_sheet(scene, labels, edges, style.ARC if graph.directed else style.EDGE)


def word_sheet(scene: Scene, chain: WordChain) -> Sheet:
    """Each word lies on an arrow from its first letter to its last."""
    lexicon, count = chain.lexicon, len(chain.words)
    ends = np.array([lexicon.ends[each] for each in lexicon.word_class], np.int64).reshape(-1, 2) + count
    edges = np.column_stack([ends[:, 0], np.arange(count), np.arange(count), ends[:, 1]]).reshape(-1, 2)
    labels = [shortened(str(label)) for label in (*chain.words, *lexicon.letters)]
    sheet = network_sheet(scene, labels, edges, style.ARC)
    sheet.caption = "Each word leads from its first letter to its last."
    return sheet


class RowSheet(Sheet):
    """The counters in a line, with strokes as arches over them."""

    radius = 5

    def __init__(self, scene: Scene, row: Row, shown: range) -> None:
        labels = [f"{row.counters[place]:,}" for place in shown]
        step = max([label_width(text) for text in [*labels, "0"]] + [svg.text_width(str(shown.stop), 11)]) + 6
        spans = [np.ptp(pairs[np.isin(pairs, shown).all(axis=1)], axis=1) for pairs in scene.strokes.values()]
        top = self._rise(step * max([span.max(initial=0) for span in spans], default=0)) / 2 + 12
        super().__init__(scene, step * len(shown), top + TILE + 22)
        self.caption = f"Counters, with their places below. The reach is {row.reach:,}."
        for index, (place, label) in enumerate(zip(shown, labels, strict=True)):
            role = scene.roles[scene.codes[place]]
            centre = complex(step * (index + 0.5), top + TILE / 2)
            self.spot_of[place] = Spot(centre, role, label, str(place + 1), step - 6)
        self.spots = list(self.spot_of.values())

    @staticmethod
    def _rise(distance: float) -> float:
        return 36 + min(0.35 * distance, 160)

    def route(self, start: complex, end: complex) -> list[Curve]:
        if start == end:
            return super().route(start, end)
        start, end = start - TILE / 2 * 1j, end - TILE / 2 * 1j
        return [(start, (start + end) / 2 - self._rise(abs(end - start)) * 1j, end)]

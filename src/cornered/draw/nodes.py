"""Sheets of labelled boxes, laid out by the lines between them."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from cornered.core.edges import edges_of
from cornered.core.network import Network, all_present
from cornered.draw import style, svg
from cornered.draw.scene import Scene
from cornered.draw.sheet import TILE, Sheet, Spot, label_width

LONGEST_LABEL = 24
HEADROOM = 34  # for a loop above a place, or a note below it
PUSHES, MOST_PUSHED = 60, 300
MANY_EDGES = 1_000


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


def boxes_sheet(scene: Scene, labels: Sequence[str], edges: NDArray[np.integer], line: style.Line) -> Sheet:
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
            sheet.add(number, centre, label, notes.get(number) or scene.value(number))
        else:
            sheet.spots.append(Spot(centre, style.LETTER, label, width=label_width(label, False)))
    curves = [curve for tail, head in edges.tolist() for curve in sheet.route(centres[tail], centres[head])]
    sheet.backdrop.append(svg.strokes(line, curves, sheet.domino_width))
    if len(edges) > MANY_EDGES:
        sheet.zoom = 0.99 / line.width  # Lines under a pixel wide are rasterised many times faster.
    return sheet


def network_sheet(scene: Scene, network: Network, names: list[str]) -> Sheet:
    from cornered.draw.layout import check_limits

    edges = edges_of(network, all_present(len(names)))
    check_limits(len(names), len(edges))
    labels = [
        shortened(name) + f" \N{MULTIPLICATION SIGN}{count:,}" * (count > 1)
        for name, count in zip(names, network.copy_counters(), strict=True)
    ]
    return boxes_sheet(scene, labels, edges, style.ARC if network.directed else style.EDGE)

"""Check the claims on a linked game: each junction must be settled by those of earlier stages."""

from __future__ import annotations

from collections import defaultdict

import numpy as np

from cornered.game.linked import LinkedGame
from cornered.proofs.claims import Claims


def check(claims: Claims, game: LinkedGame) -> None:
    links = [game.ends[index] for index in game.class_of]
    stages = claims.stages(np.ones(len(links), np.bool_)).tolist()
    leads = defaultdict(list)
    for first, last in links:
        leads[first].append(last)
    loses: dict[int, bool] = {}  # for the letters settled so far: whether the mover there loses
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

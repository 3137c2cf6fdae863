"""Proof steps to words: a module for each family of games, and the phrases that they share."""

from cornered.explanation.result import Explanation as Explanation

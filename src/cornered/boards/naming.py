"""Pickled graphs name the classes of their labels by this path."""

from cornered.core.naming import Integers, Listed

__all__ = ["Integers", "Listed"]

"""Locks for kernels that run without the GIL. Cython's own cannot be kept in an array before Python 3.13."""

from __future__ import annotations

import cython
from cython.cimports.cpython.pythread import (
    NOWAIT_LOCK,
    WAIT_LOCK,
    PyThread_acquire_lock,
    PyThread_allocate_lock,
    PyThread_free_lock,
    PyThread_release_lock,
)

if not cython.compiled:
    STRIPES, SPINS = 64, 64


class Locks:
    """A key picks one of STRIPES locks."""

    if not cython.compiled:
        stripes: list[object]

    def __init__(self) -> None:
        for stripe in range(STRIPES):
            self.stripes[stripe] = PyThread_allocate_lock()
            if not self.stripes[stripe]:
                raise MemoryError

    def __dealloc__(self) -> None:
        for stripe in range(STRIPES):
            if self.stripes[stripe]:
                PyThread_free_lock(self.stripes[stripe])

    def acquire(self, key: int) -> None:
        # No lock is held for as long as it takes to sleep and wake.
        for _spin in range(SPINS):
            if PyThread_acquire_lock(self.stripes[key % STRIPES], NOWAIT_LOCK):
                return
        PyThread_acquire_lock(self.stripes[key % STRIPES], WAIT_LOCK)

    def release(self, key: int) -> None:
        PyThread_release_lock(self.stripes[key % STRIPES])

    def fence(self, key: int) -> None:
        """Let other cores see every write before this call ahead of any after it: release, then acquire."""
        for _twice in range(2):
            self.acquire(key)
            self.release(key)

"""Flat arrays without NumPy, whose import would outlast a whole judge run; and the poll that stops work.

An array is a memoryview. A small one lies in a bytearray. On Linux a large one lies in a mapped *block*, and
the latest blocks stay in `pool`, least lately used first, to be used again once no array is a view of them.
"""

from __future__ import annotations

import cython

if not cython.compiled:
    # A long loop polls when `count & mask` comes round, or `before ^ after` passes the mask. The dearer one
    # pass of the loop, the smaller its mask, so that polls come milliseconds apart. Each takes the GIL.
    POLL_OFTEN = (1 << 18) - 1  # for a pass that handles a place with all its arcs
    POLL_USUALLY = (1 << 20) - 1  # for a pass of a few reads, which may miss the cache
    POLL_SELDOM = (1 << 22) - 1  # for a pass of a few instructions

    raise ImportError("cornered's kernels are not compiled: install the package with pip")

import sys
from _thread import _local

from cython.cimports.cpython.bytearray import PyByteArray_FromStringAndSize
from cython.cimports.cpython.exc import PyErr_CheckSignals
from cython.cimports.cpython.memoryview import PyMemoryView_GET_BUFFER
from cython.cimports.libc.string import memset

TYPE_CHECKING = False
if TYPE_CHECKING:
    import mmap
    from collections.abc import Callable

Bytes = memoryview  # unsigned, 8 bits
Ints = memoryview  # signed, 32 bits
Longs = memoryview  # signed, 64 bits
Words = memoryview  # unsigned, 64 bits

HUGE_PAGE = 1 << 21  # bytes, as on x86-64
WORTH_A_BLOCK = HUGE_PAGE // 4  # A smaller array would waste most of its huge page.
HAS_HUGE_PAGES = sys.platform == "linux"
# Fresh pages are a sixth of an easy matching, so the latest blocks are kept for use again.
POOL_BYTES = 1 << 27
LARGEST_POOLED = POOL_BYTES * 3 // 4  # A larger block would push nearly all others out of the pool.
pool: list[mmap.mmap] = []


class Watched(_local):
    """The checks that each thread has asked its polls to make."""

    checks: tuple[Callable[[], object], ...] = ()  # what poll() calls on this thread; set by threads.Watch


WATCHED = Watched()


def fresh_block(size: int) -> Bytes:
    """Map a new block of zeros, ask for huge pages for it, and add it to the pool unless it is too large."""
    import mmap

    try:
        block = mmap.mmap(-1, size, flags=mmap.MAP_PRIVATE)
    except OSError as error:
        raise MemoryError from error
    try:  # noqa: SIM105 (importing contextlib costs a millisecond)
        block.madvise(mmap.MADV_HUGEPAGE)
    except OSError:
        pass  # An operating system built without huge pages refuses the hint.
    array = memoryview(block)  # First, or another thread would find it idle while an old block is unmapped.
    if size <= LARGEST_POOLED:
        pool.append(block)
        while sum([len(kept) for kept in pool]) > POOL_BYTES:
            del pool[0]
    return array


def is_idle(block: mmap.mmap) -> bool:
    """Return whether no array is a view of a block any more."""
    try:
        block.resize(len(block))  # refused for as long as any array is a view of it
    except BufferError:
        return False
    return True


def allocate(size: int, zeroed: bool) -> Bytes:
    """Return `size` bytes, which are all 0 if `zeroed`.

    A large block costs nothing until it is touched, and then one fault for each huge page.
    """
    if size < WORTH_A_BLOCK or not HAS_HUGE_PAGES:
        array = memoryview(PyByteArray_FromStringAndSize(cython.NULL, size))
    else:
        rounded = (size // HUGE_PAGE + 1) * HUGE_PAGE
        # Compiled code holds the GIL throughout, so no other thread can take the same block.
        for index in range(len(pool) - 1, -1, -1):
            if len(pool[index]) == rounded and is_idle(pool[index]):
                block = pool.pop(index)
                pool.append(block)
                array = memoryview(block)[:size]
                break
        else:
            return fresh_block(rounded)[:size]
    if zeroed:
        memset(PyMemoryView_GET_BUFFER(array).buf, 0, size)
    return array


def new_bytes(count: int) -> Bytes:
    """Return `count` bytes that are 0."""
    return allocate(count, True)


def scratch_ints(count: int) -> Ints:
    """Return 32-bit integers that are not cleared, so each must be written before it is read."""
    return allocate(4 * count, False).cast("i")


def scratch_together(counts: list[int]) -> list[Ints]:
    """Return several arrays as `scratch_ints` does, cut from one. They are freed only when all can be.

    Together, arrays of middling size may fill a block, whose one fault is far cheaper than all of theirs.
    """
    rest, arrays = scratch_ints(sum(counts)), []
    for count in counts:
        arrays.append(rest[:count])
        rest = rest[count:]
    return arrays


def scratch_longs(count: int) -> Longs:
    """Return 64-bit integers that are not cleared."""
    return allocate(8 * count, False).cast("q")


def new_ints(count: int, value: int = 0) -> Ints:
    """Return `count` 32-bit integers that are all `value`."""
    array = allocate(4 * count, value == 0).cast("i")
    filled = cython.cast(cython.p_int, PyMemoryView_GET_BUFFER(array).buf)
    for index in range(count if value else 0):
        filled[index] = value
    return array


def new_longs(count: int) -> Longs:
    """Return `count` signed 64-bit integers that are 0."""
    return allocate(8 * count, True).cast("q")


def new_words(count: int) -> Words:
    """Return `count` unsigned 64-bit integers that are 0."""
    return allocate(8 * count, True).cast("Q")


def copied(array: memoryview) -> memoryview:
    """Return a copy of a contiguous array of signed 32-bit or 64-bit integers."""
    copy = allocate(array.nbytes, False)
    if array.nbytes:
        copy[:] = array.cast("B")
    return copy.cast("i") if array.itemsize == 4 else copy.cast("q")


def poll() -> int:
    """Raise if Ctrl-C was pressed or a watch objects. Long loops call this as the POLL masks say."""
    PyErr_CheckSignals()
    for check in WATCHED.checks:
        check()
    return 0

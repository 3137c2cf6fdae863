cimport cython
from cornered.core.memory cimport POLL_USUALLY, i64, new_bytes, poll, scratch_together, u8
from cornered.matching.counted.links cimport Links
from cornered.matching.counted.uses cimport Uses
from cornered.matching.levels cimport BATCH, fetch_lists

cdef enum:
    FOUR_WAYS = 4

@cython.final
cdef class Spread:
    cdef Uses uses
    cdef Links links
    cdef int[::1] found, origins
    cdef u8[::1] unseen, used
    cdef Py_ssize_t head, tail
    cdef i64 work, polled
    cdef int fetched
    cdef bint traced

    cdef void _flag(self, const u8[::1] within, const i64[::1] times, i64 narrow) noexcept

    @cython.locals(
        fresh=u8, work=i64, place=Py_ssize_t, arc=Py_ssize_t, other=Py_ssize_t, edge=Py_ssize_t, first=Py_ssize_t,
        last=Py_ssize_t, listed=Py_ssize_t, spacing=Py_ssize_t, index=Py_ssize_t,
    )
    cdef inline void _expand(self, Py_ssize_t stop, bint by_use, bint traced, int ways) noexcept nogil

    cdef inline void _expand_as(self, Py_ssize_t stop, bint by_use, int ways) noexcept nogil

    @cython.locals(stop=Py_ssize_t)
    cdef int advance(self, bint by_use) except -1 nogil

@cython.locals(spread=Spread, count=Py_ssize_t, spare=u8[::1], is_short=u8, place=Py_ssize_t, index=Py_ssize_t)
cpdef object spare_by_levels(Uses uses, const u8[::1] present)

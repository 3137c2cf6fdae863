cimport cython
from cornered.core.memory cimport POLL_USUALLY, i64, new_bytes, new_ints, poll, scratch_together, u8
from cornered.matching.counted.links cimport Links
from cornered.matching.counted.uses cimport Uses
from cornered.matching.counted.spread cimport FOUR_WAYS, Spread
from cornered.matching.levels cimport fetch_lists

cdef enum:
    FAR = 0x3FFFFFFF
    HUB = 32
    THIN = 16
    TRIES = 2
    AHEAD = 64

@cython.final
cdef class Flow:
    cdef Uses uses
    cdef Spread spread
    cdef const int[::1] start, heads, edges
    cdef const u8[::1] sides
    cdef i64[::1] times, slack
    cdef int[::1] level, cursor, live, found, queue, ahead
    cdef u8[::1] queued, unseen, used
    cdef Py_ssize_t listed, spacing, live_count, head, waiting, sinks
    cdef i64 work, narrow
    cdef int sending, nearest, second

    @cython.locals(count=Py_ssize_t)
    cdef void _list_live(self, const u8[::1] unsettled) noexcept

    cdef inline void _enqueue(self, Py_ssize_t sender) noexcept nogil

    @cython.locals(tail=Py_ssize_t, level=int, is_sink=bint, place=int, index=Py_ssize_t, before=i64)
    cdef int _measure(self) except -1 nogil

    @cython.locals(kept=Py_ssize_t, sources=Py_ssize_t, place=int, is_reached=int, is_source=int)
    cdef void _queue_sources(self) noexcept nogil

    @cython.locals(senders=Py_ssize_t, place=int)
    cdef void _queue_sweep(self) noexcept nogil

    @cython.locals(known=int)
    cdef inline int _level_over(self, Py_ssize_t arc, Py_ssize_t shift, bint by_use) noexcept nogil

    @cython.locals(arc=Py_ssize_t, best=Py_ssize_t, nearest=int, second=int, known=int)
    cdef inline Py_ssize_t _choose_among(
        self, Py_ssize_t first, Py_ssize_t stop, Py_ssize_t shift, bint by_use
    ) noexcept nogil

    @cython.locals(first=Py_ssize_t, stop=Py_ssize_t, arc=Py_ssize_t)
    cdef inline Py_ssize_t _choose(self, Py_ssize_t place, bint by_use) noexcept nogil

    @cython.locals(amount=i64, is_kept=bint)
    cdef inline i64 _evict(self, Py_ssize_t receiver, i64 wanted, int other_way) noexcept nogil

    @cython.locals(amount=i64, tries=int)
    cdef inline void _discharge(self, Py_ssize_t sender) noexcept nogil

    @cython.locals(fetched=i64, first=Py_ssize_t, stop=Py_ssize_t, arc=Py_ssize_t, index=Py_ssize_t)
    cdef inline void _guess(self, Py_ssize_t count, bint by_use) noexcept nogil

    @cython.locals(count=Py_ssize_t, work=i64, index=Py_ssize_t)
    cdef void _read_ahead(self) noexcept nogil

    @cython.locals(wave=Py_ssize_t, done=Py_ssize_t, allowed=i64, polled=i64)
    cdef int _push(self) except -1 nogil

    @cython.locals(least=Py_ssize_t, is_thin=bint)
    cpdef bint maximise(self, double few) except -1

    @cython.locals(flags=u8[::1])
    cpdef object unsettled(self)

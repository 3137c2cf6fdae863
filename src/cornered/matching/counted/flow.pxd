cimport cython
from cornered.core.adjacency cimport Adjacency
from cornered.core.memory cimport i64, poll, u8

cdef enum:
    FAR = 0x3FFFFFFF

@cython.final
cdef class CoverFlow:
    cdef Adjacency arcs
    cdef const int[::1] ends
    cdef i64[::1] flow, excess, room
    cdef int[::1] level, low, next_out, next_in, queue, active, later
    cdef int later_count
    cdef i64 steps

    @cython.locals(head=int, tail=int)
    cdef int _measure(self) except -1 nogil

    @cython.locals(nearest=int)
    cdef void _discharge(self, int sender) noexcept nogil

    @cython.locals(lowest=int)
    cdef void _evict(self, int arc) noexcept nogil

    @cython.locals(count=int)
    cdef int _maximise(self) except -1 nogil

    @cython.locals(up=bint)
    cdef int _round_trail(self, int place, i64[::1] times) noexcept nogil

    @cython.locals(unpaired=u8[::1])
    cpdef int fill(self, i64[::1] times, i64[::1] slack) except -1

cimport cython
from cornered.kernels.adjacency cimport FREE, Adjacency
from cornered.kernels.memory cimport i64, poll, u8

cdef enum:
    BATCH = 128

cdef int fetch_lists(Adjacency graph, const int[::1] places, int first, int stop) noexcept nogil

@cython.final
cdef class Frontier:
    cdef Adjacency graph
    cdef const int[::1] mate
    cdef u8[::1] seen
    cdef int[::1] queue
    cdef int head, tail, free_seen, fetched

    @cython.locals(tail=int, kept=int, free=int, stop=int, last=int)
    cdef int advance(self) except -1 nogil

    @cython.locals(first=int)
    cpdef int mark_spare(self, const int[::1] roots, u8[::1] spare) except -1

cimport cython
from cornered.core.adjacency cimport ABSENT, FREE, Adjacency
from cornered.core.memory cimport i64, poll, u8

cpdef enum:
    AS_EVEN = 1
    AS_ODD = 2

@cython.locals(reached=u8[::1], queue=int[::1], head=int, tail=int, both=bint, kind=int)
cpdef tuple alternating_reach(Adjacency arcs, const int[::1] ends, const i64[::1] times, const i64[::1] slack)

@cython.final
cdef class Gadget:
    cdef const int[::1] ends
    cdef i64[::1] times, slack
    cdef u8[::1] lanes
    cdef int[::1] first, pairs, mate
    cdef Py_ssize_t filled
    cdef readonly i64 size, edge_count

    @cython.locals(size=i64, count=i64, place=Py_ssize_t, edge=Py_ssize_t)
    cdef void _count(self, const i64[::1] counters, const u8[::1] reached) noexcept nogil

    cdef inline int _kept(self, Py_ssize_t edge) noexcept nogil
    cdef inline void _join(self, int one, int other, bint matched) noexcept nogil
    cdef inline void _enter(self, int node, int place) noexcept nogil

    @cython.locals(node=int)
    cpdef tuple build(self)

    @cython.locals(node=int, change=int, gain=i64)
    cpdef Py_ssize_t apply(self) except -1

    @cython.locals(spare=u8[::1])
    cpdef object spare_places(self, const u8[::1] spare_nodes)

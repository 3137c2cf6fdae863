cimport cython
from cornered.core.locks cimport Locks
from cornered.core.memory cimport i64

cdef enum:
    PLACE, LEAST, MOST, CHILD, SIBLING, PARENT, FIELDS

cdef enum:
    WON = -1
    LOST = -2
    UNBOUNDED = 0x7FFFFFFF
    ADDING = 0
    FENCE = 1

@cython.final
cdef class Patterns:
    cdef int[::1] nodes
    cdef Py_ssize_t roots, used
    cdef bint full
    cdef public Locks locks

    @cython.locals(nodes=int[::1])
    cpdef bint make_room(self, Py_ssize_t limit) except -1

    @cython.locals(node=int, root=int, child=int, visits=i64)
    cdef int find(self, int junction, const i64[::1] counts, i64[::1] steps) noexcept nogil

    @cython.locals(low=int, high=int)
    cdef void pull_back(self, int node, int move, int[::1] least, int[::1] most) noexcept nogil

    cdef void add(self, int junction, const int[::1] least, const int[::1] most, bint won) noexcept nogil

    @cython.locals(node=int, branch=int, joint=int, known=int, fresh=int)
    cdef inline void _insert(self, int junction, const int[::1] least, const int[::1] most, bint won) noexcept nogil

    @cython.locals(node=int)
    cdef inline int _below(self, int parent, int place, int low, int high) noexcept nogil

cimport cython
from cornered.core.adjacency cimport Adjacency
from cornered.core.memory cimport i64, new_ints, scratch_ints
from cornered.matching.counted.links cimport Links
from cornered.matching.counted.uses cimport Uses

# Each is explained where the .py file repeats it.
cdef enum:
    HUB = 32
    TURN = 8
    LONG_TURN = 32
    NEAR = 64

@cython.final
cdef class HubTurns:
    cdef Uses uses
    cdef const int[::1] start, heads, edges
    cdef i64[::1] times
    cdef int[::1] cursor, heaviest, waiting, hurried
    cdef Py_ssize_t head, tail, top, first, stop

    cdef inline i64 _heaviest_uses(self, Py_ssize_t hub) noexcept nogil

    @cython.locals(hub=Py_ssize_t, most=i64, arc=Py_ssize_t)
    cdef void weigh(self) noexcept nogil

    cdef void remember(self, Py_ssize_t state, Py_ssize_t arc) noexcept nogil
    cdef void wait(self, Py_ssize_t state, Py_ssize_t scanned) noexcept nogil
    cdef void hurry(self, Py_ssize_t state, Py_ssize_t scanned) noexcept nogil

    @cython.locals(degree=int)
    cdef void go_round(self, Py_ssize_t state, Py_ssize_t scanned, Py_ssize_t share) noexcept nogil

    @cython.locals(first=Py_ssize_t, least=Py_ssize_t)
    cdef inline void _go_back(self, Py_ssize_t state, Py_ssize_t scanned) noexcept nogil

    cdef Py_ssize_t take_turn(self, bint is_long) noexcept nogil

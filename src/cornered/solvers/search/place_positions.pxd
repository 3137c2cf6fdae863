cimport cython
from cornered.core.adjacency cimport Adjacency
from cornered.solvers.components.small cimport GroupMatcher
from cornered.core.memory cimport i64, u8, u64
from cornered.solvers.search.positions cimport MOVER_WINS, Positions
from cornered.game.verdicts cimport FRESH, LOSING, UNKNOWN, WINNING
from cornered.solvers.components.peeling cimport Peeling

cdef class PlacePositions(Positions):
    cdef Adjacency one_way
    cdef const u8[::1] loops
    cdef u8[::1] verdict, stay
    cdef Peeling peeling
    cdef GroupMatcher matcher
    cdef int[::1] queue

    cdef int open(self, int place, u64[::1] keys, Py_ssize_t at) except -2 nogil
    cdef int play(self, int place, u64[::1] keys, Py_ssize_t parent, Py_ssize_t at) except -2 nogil
    cdef bint _is_matchable(self) noexcept nogil

    @cython.locals(moves=i64, head=int, tail=int)
    cdef int _reduce(self, int token, u64[::1] keys, Py_ssize_t at) except -2 nogil

cimport cython
from cornered.kernels.adjacency cimport Adjacency
from cornered.kernels.groups cimport GroupMatcher
from cornered.kernels.memory cimport i64, u8, u64
from cornered.kernels.rules cimport MOVER_WINS, Rules
from cornered.kernels.codes cimport FRESH, LOSING, STUCK, WINNING
from cornered.kernels.sweep cimport Sweep

cdef class PlaceRules(Rules):
    cdef Adjacency one_way
    cdef const u8[::1] loops
    cdef u8[::1] verdict, stay
    cdef Sweep sweep
    cdef GroupMatcher matcher
    cdef int[::1] queue

    cdef int open(self, int place, u64[::1] keys, Py_ssize_t at) except -2 nogil
    cdef int play(self, int place, u64[::1] keys, Py_ssize_t parent, Py_ssize_t at) except -2 nogil
    cdef bint _is_matchable(self) noexcept nogil

    @cython.locals(moves=i64, head=int, tail=int)
    cdef int _reduce(self, int token, u64[::1] keys, Py_ssize_t at) except -2 nogil

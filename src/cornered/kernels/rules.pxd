cimport cython
from cornered.kernels.adjacency cimport ABSENT, FREE, Adjacency
from cornered.kernels.blossom cimport Forest
from cornered.kernels.memory cimport i64, u8, u64
from cornered.kernels.sweep cimport FRESH, LOSING, STUCK, WINNING, Sweep

cdef enum:
    MOVER_WINS = -1
    MOVER_LOSES = 0

cdef class Rules:
    cdef readonly Py_ssize_t width
    cdef readonly i64 longest, widest
    cdef Adjacency offers
    cdef const int[::1] leads
    cdef const i64[::1] initial
    cdef i64[::1] counts
    cdef int[::1] word
    cdef u8[::1] shift, verdict, stay
    cdef u64[::1] mask
    cdef Sweep sweep
    cdef i64 steps

    cdef inline i64 count(self, const u64[::1] keys, Py_ssize_t at, int place) noexcept nogil
    cdef inline int junction(self, const u64[::1] keys, Py_ssize_t at) noexcept nogil

    @cython.locals(value=u64)
    cdef inline void write(self, u64[::1] keys, Py_ssize_t at, int place, i64 count) noexcept nogil

    cdef inline void clear(self, u64[::1] keys, Py_ssize_t at, int junction) noexcept nogil
    cdef int open(self, int place, u64[::1] keys, Py_ssize_t at) except -2 nogil
    cdef void load(self, const u64[::1] keys, Py_ssize_t at) noexcept nogil
    cdef int play(self, int place, u64[::1] keys, Py_ssize_t parent, Py_ssize_t at) except -2 nogil

cdef class PlaceRules(Rules):
    cdef Adjacency one_way
    cdef const u8[::1] loops
    cdef Forest forest
    cdef int[::1] mate, queue

    cdef int open(self, int place, u64[::1] keys, Py_ssize_t at) except -2 nogil
    cdef void load(self, const u64[::1] keys, Py_ssize_t at) noexcept nogil
    cdef int play(self, int place, u64[::1] keys, Py_ssize_t parent, Py_ssize_t at) except -2 nogil
    cdef bint _is_matchable(self) noexcept nogil

    @cython.locals(count=int)
    cdef int _match(self) except -1 nogil

    @cython.locals(moves=int, head=int, tail=int)
    cdef int _reduce(self, int token, u64[::1] keys, Py_ssize_t at) except -2 nogil

cdef class LetterRules(Rules):
    cdef const int[::1] opposite
    cdef int[::1] start, heads, classes, entries, queue
    cdef int loaded

    @cython.locals(kept=int, live=int)
    cdef void _list_live(self) noexcept nogil

    @cython.locals(count=i64)
    cdef int open(self, int place, u64[::1] keys, Py_ssize_t at) except -2 nogil
    cdef void load(self, const u64[::1] keys, Py_ssize_t at) noexcept nogil

    @cython.locals(value=u64, outcome=int)
    cdef int play(self, int place, u64[::1] keys, Py_ssize_t parent, Py_ssize_t at) except -2 nogil

    @cython.locals(moves=int, head=int, tail=int)
    cdef int _reduce(self, int token, u64[::1] keys, Py_ssize_t at) except -2 nogil

cimport cython
from cornered.core.adjacency cimport Adjacency
from cornered.core.memory cimport i64, u8, u64

cdef enum:
    MOVER_WINS = -1
    MOVER_LOSES = 0
    OPEN = 1

cdef class Positions:
    cdef readonly Py_ssize_t width
    cdef readonly i64 longest, widest
    cdef Adjacency offers
    cdef const i64[::1] initial
    cdef i64[::1] counts, steps
    cdef int[::1] word
    cdef u8[::1] shift
    cdef u64[::1] mask

    cdef inline i64 count(self, const u64[::1] keys, Py_ssize_t at, int place) noexcept nogil
    cdef inline int junction(self, const u64[::1] keys, Py_ssize_t at) noexcept nogil

    @cython.locals(value=u64)
    cdef inline void write(self, u64[::1] keys, Py_ssize_t at, int place, i64 count) noexcept nogil

    cdef inline void clear(self, u64[::1] keys, Py_ssize_t at, int junction) noexcept nogil
    cdef int open(self, int place, u64[::1] keys, Py_ssize_t at) except -2 nogil
    cdef inline void unpack(self, const u64[::1] keys, Py_ssize_t at) noexcept nogil
    cdef int load(self, const u64[::1] keys, Py_ssize_t at) noexcept nogil
    cdef void learn(self, const u64[::1] keys, Py_ssize_t at, bint won) noexcept nogil
    cdef int play(self, int place, u64[::1] keys, Py_ssize_t parent, Py_ssize_t at) except -2 nogil

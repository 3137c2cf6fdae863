cimport cython
from cornered.core.adjacency cimport Adjacency
from cornered.core.memory cimport i64, u64
from cornered.solvers.search.patterns cimport UNBOUNDED, Patterns
from cornered.solvers.search.positions cimport MOVER_LOSES, MOVER_WINS, OPEN, Positions

cdef class JunctionPositions(Positions):
    cdef const int[::1] leads, opposite
    cdef const i64[::1] words
    cdef int[::1] least, most
    cdef Patterns patterns

    @cython.locals(count=i64)
    cdef inline i64 _cancelled(self, int place, int opening) noexcept nogil

    cdef object _ceilings(self)
    cdef inline int _outcome(self, int letter) noexcept nogil
    cdef int open(self, int place, u64[::1] keys, Py_ssize_t at) except -2 nogil
    cdef int load(self, const u64[::1] keys, Py_ssize_t at) noexcept nogil
    cdef inline int _pattern_after(self, int place) noexcept nogil

    @cython.locals(one=u64)
    cdef int play(self, int place, u64[::1] keys, Py_ssize_t parent, Py_ssize_t at) except -2 nogil

    @cython.locals(shown=bint, found=int)
    cdef void learn(self, const u64[::1] keys, Py_ssize_t at, bint won) noexcept nogil

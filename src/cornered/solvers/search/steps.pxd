cimport cython
from cornered.core.memory cimport i64, new_ints, new_longs, poll, scratch_ints, u64
from cornered.solvers.search.state cimport mixed

cpdef enum:
    JUNCTION, OUTCOME, KIND, MOVES, LENGTH, USED, BOUNDS, HEAD

cpdef enum:
    RUNG, PATTERN, PAIRING

cdef enum:
    AGES = 1024

cpdef object with_room(object array, Py_ssize_t used, Py_ssize_t wanted)

@cython.final
cdef class Steps:
    cdef int[::1] cells, recent
    cdef object cell_array
    cdef readonly int used, count
    cdef int now

    cdef inline int moves_at(self, int step) noexcept nogil
    cdef inline int after(self, int step) noexcept nogil

    @cython.locals(at=int)
    cdef int add(self, int junction, int outcome, int kind, const int[::1] moves, int count, int bounds) except -1 nogil

    @cython.locals(key=u64, same=bint, at=int)
    cdef int add_rung(self, int junction, int outcome, const int[::1] moves, int count) except -1 nogil

    @cython.locals(order=int[::1], step=int, at=int, index=int)
    cdef object _inherit(self, const int[::1] roots)

    @cython.locals(sizes=i64[::1], step=int, total=i64, age=int, span=i64)
    cdef int _oldest_kept(self, i64 room) except -1

    @cython.locals(order=int[::1], moved=int[::1], step=int, used=int, at=int, index=int, size=int)
    cpdef int forget(self, int[::1] roots, i64 room) except -1

    @cython.locals(order=int[::1], number=int[::1], heads=int[::1], moves=int[::1], step=int, at=int, size=Py_ssize_t, index=int, count=int)
    cpdef tuple written(self, int[::1] roots, i64 room)

    cdef inline int _index(self, const int[::1] order, int step) noexcept nogil
    cpdef int outcome(self, int step)
    cpdef int length(self, int step)

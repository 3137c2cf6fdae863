cimport cython
from cornered.core.memory cimport POLL_SELDOM, i64, new_bytes, new_longs, poll, scratch_together, u8
from cornered.matching.counted.uses cimport Uses

# Each is explained where the .py file repeats it.
cdef enum:
    PROGRESS = 10
    FEW_LEFT = 3

@cython.final
cdef class Reduction:
    cdef Uses uses
    cdef i64[::1] times, slack
    cdef const int[::1] ends
    cdef int[::1] waiting, degree
    cdef Py_ssize_t count

    cdef inline void _use(self, Py_ssize_t edge, i64 amount) noexcept nogil

    @cython.locals(kept=Py_ssize_t, place=Py_ssize_t, edge=Py_ssize_t, most=i64, is_final=int)
    cpdef int peel_leaves(self) except -1

    @cython.locals(
        around=i64[::1], kept=Py_ssize_t, index=Py_ssize_t, edge=Py_ssize_t, most=i64, amount=i64, is_final=i64
    )
    cdef int _pass_over_excesses(self) except -1

    cpdef int give_excesses(self) except -1

    @cython.locals(left=u8[::1], index=Py_ssize_t, end=Py_ssize_t)
    cpdef object unsettled(self)

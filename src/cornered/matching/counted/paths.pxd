cimport cython
from cornered.core.memory cimport i64, new_bytes, scratch_together, u8
from cornered.matching.counted.spread cimport Spread
from cornered.matching.counted.uses cimport Uses

# Each is explained where the .py file repeats it.
cdef enum:
    EARLY_SHARE = 16
    HEAD_START = 1 << 10
    LATE_FACTOR = 5

@cython.final
cdef class PathSearch:
    cdef Spread spread
    cdef i64[::1] times, slack
    cdef const u8[::1] sides
    cdef int[::1] waiting, path, roots
    cdef u8[::1] is_waiting
    cdef Py_ssize_t count

    @cython.locals(amount=i64, room=i64, added=int, dropped=int, length=Py_ssize_t, index=Py_ssize_t)
    cdef inline void _take(self, Py_ssize_t end) noexcept nogil

    @cython.locals(index=Py_ssize_t)
    cdef inline bint _search(self, int root) except -1 nogil

    @cython.locals(
        roots=int[::1], count=Py_ssize_t, passed=i64, allowed=i64, wasted=i64, before=i64, place=Py_ssize_t, turn=Py_ssize_t, index=Py_ssize_t
    )
    cpdef bint settle(self, int side, i64 patience) except -1

    cpdef object unsettled(self)

cimport cython
from cornered.core.memory cimport POLL_OFTEN, POLL_SELDOM, i64, poll, u8
from cornered.matching.counted.uses cimport Uses

cdef enum:
    SUMMED = 1 << 20

@cython.locals(amount=i64)
cdef i64 use_fully(i64[::1] slack, Py_ssize_t one, Py_ssize_t other) noexcept nogil

@cython.locals(place=Py_ssize_t, edge=Py_ssize_t, arc=Py_ssize_t, spacing=Py_ssize_t)
cpdef int fill_greedily(Uses uses) except -1

@cython.locals(sides="const u8[::1]", whole=double, of_side_1=double, part=i64, part_of_side_1=i64, first=Py_ssize_t, place=Py_ssize_t)
cpdef double lean(Uses uses, const u8[::1] among) except -2
